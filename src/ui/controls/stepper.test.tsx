import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { expect, it } from 'vitest';
import { Stepper } from './stepper';

function Quantity(props) {
  const [value, setValue] = useState(1);
  return (
    <Stepper
      label="Quantity"
      decreaseLabel="Fewer"
      increaseLabel="More"
      min={1}
      max={2}
      value={value}
      onChange={setValue}
      {...props}
    />
  );
}

const shown = () => screen.getByRole('group', { name: 'Quantity' }).textContent;

it('stays within its limits and keeps the focus there', async () => {
  render(<Quantity />);
  await userEvent.keyboard('{Tab}{Enter}');
  expect(shown()).toBe('1');
  await userEvent.keyboard('{Tab}{Enter}{Enter}');
  expect(shown()).toBe('2');
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'More' }));
});

it('offers to remove the last one', async () => {
  render(<Quantity removeLabel="Remove" />);
  await userEvent.click(screen.getByRole('button', { name: 'Remove' }));
  expect(shown()).toBe('0');
});
