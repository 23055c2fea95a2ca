import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { mountKitchen } from '../../../../tests/support/mount-kitchen';

test('staff issue a card, see its code, and void it after confirming', async () => {
  const { user, service } = await mountKitchen({ settings: 'gift cards: yes' });
  await user.click(await screen.findByRole('tab', { name: 'Gift cards' }));
  const amount = screen.getByLabelText('Amount in dollars');
  await user.type(amount, '2500{Enter}');
  await screen.findByText('Enter an amount from $1.00 to $1,000.00.');
  expect(service.count('gift_cards')).toBe(0);

  await user.type(amount, '{Backspace}{Backspace}.50{Enter}');
  const code = (await screen.findByRole('code')).textContent;
  await screen.findByText(/^Customers have \$25\.50 left/);
  await user.click(screen.getByRole('button', { name: `Void card ${code.slice(-4)}` }));
  await user.click(screen.getByRole('button', { name: 'Void this card' }));
  await screen.findByText('Voided');
  expect(screen.queryByRole('code')).toBeNull();
});

test('a restaurant without gift cards has no such tab', async () => {
  await mountKitchen();
  await screen.findByRole('tab', { name: 'Visits' });
  expect(screen.queryByRole('tab', { name: 'Gift cards' })).toBeNull();
});
