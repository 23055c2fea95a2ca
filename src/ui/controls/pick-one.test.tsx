import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { expect, it } from 'vitest';
import { Checkbox } from './choice';
import { RadioCards } from './radio-cards';
import { SegmentedControl } from './segmented-control';
import { Tabs } from './tabs';

const options = [
  { value: 'card', label: 'Card', content: 'Card form' },
  { value: 'cash', label: 'Cash' },
  { value: 'gift', label: 'Gift', disabled: true },
];

function Payment({ Control }) {
  const [value, setValue] = useState('card');
  return (
    <Control label="Payment" options={options} value={value} onChange={setValue}>
      {value}
    </Control>
  );
}

it.each([
  ['radio cards', RadioCards],
  ['segments', SegmentedControl],
])('%s pick one enabled option', async (_name, Control) => {
  render(<Payment Control={Control} />);
  await userEvent.click(screen.getByRole('radio', { name: 'Cash' }));
  await userEvent.click(screen.getByRole('radio', { name: 'Gift' }));
  expect(screen.getByRole('radio', { checked: true })).toBe(screen.getByRole('radio', { name: 'Cash' }));
});

it('unfolds a radio card only while it is chosen', async () => {
  render(<Payment Control={RadioCards} />);
  expect(screen.queryByText('Card form')).not.toBeNull();
  await userEvent.click(screen.getByText('Cash'));
  expect(screen.queryByText('Card form')).toBeNull();
});

it.each([
  ['{ArrowRight}', 'Cash'],
  ['{ArrowLeft}', 'Gift'],
  ['{End}', 'Gift'],
  ['{End}{ArrowRight}', 'Card'],
  ['{End}{Home}', 'Card'],
])('moves through tabs with %s', async (keys, name) => {
  render(<Payment Control={Tabs} />);
  await userEvent.keyboard(`{Tab}${keys}`);
  expect(document.activeElement).toBe(screen.getByRole('tab', { name, selected: true }));
  expect(screen.getByRole('tabpanel', { name }).textContent).toBe(name.toLowerCase());
});

it("puts a surcharge in a checkbox's name and a hint in its description", () => {
  render(<Checkbox label="Avocado" hint="Half, sliced" trailing="+$1.50" />);
  expect(screen.queryByRole('checkbox', { name: 'Avocado +$1.50', description: 'Half, sliced' })).not.toBeNull();
});
