import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { Button } from './button';
import { TextField } from './field';
import { useForm } from './use-form';

function Contact({ send }) {
  const form = useForm(
    { phone: '', name: '' },
    { phone: (phone) => phone.length < 3 && 'Too short', name: (name) => !name && 'Enter a name' },
  );
  return (
    <form onSubmit={form.submit((values) => send(values, form))}>
      <TextField label="Name" {...form.field('name')} />
      <TextField label="Phone" hint="For updates" {...form.field('phone', (text) => text.replace(/\D/g, ''))} />
      <Button type="submit" busy={form.busy}>
        Save
      </Button>
    </form>
  );
}

const field = (name, description?) => screen.getByRole('textbox', { name, description });
const save = () => userEvent.click(screen.getByRole('button'));
async function fill() {
  await userEvent.type(field('Name'), 'Sam');
  await userEvent.type(field('Phone'), '5-5-5');
}

it('checks a field on leaving it, and forgives it while typing', async () => {
  render(<Contact send={vi.fn()} />);
  await userEvent.type(field('Name'), '{Tab}5');
  expect(screen.queryByRole('alert')).toBeNull();
  await userEvent.tab();
  expect(field('Phone', 'Too short For updates').getAttribute('aria-invalid')).toBe('true');
  await userEvent.type(field('Phone'), '55');
  expect(screen.queryByRole('alert')).toBeNull();
});

it('sends nothing with a fault, and focuses the first on the page', async () => {
  const send = vi.fn();
  render(<Contact send={send} />);
  await save();
  expect(screen.getAllByRole('alert')).toHaveLength(2);
  expect(document.activeElement).toBe(field('Name'));
  expect(send).not.toHaveBeenCalled();
});

it('sends once while busy, with the focus kept on the button', async () => {
  let finish;
  const send = vi.fn(() => new Promise((resolve) => (finish = resolve)));
  render(<Contact send={send} />);
  await fill();
  await save();
  await save();
  expect(send).toHaveBeenCalledExactlyOnceWith({ name: 'Sam', phone: '555' }, expect.anything());
  expect(document.activeElement).toBe(screen.getByRole('button', { busy: true }));
  await act(async () => finish());
  expect(screen.queryByRole('button', { busy: true })).toBeNull();
});

it("shows the service's message until its field is edited", async () => {
  render(<Contact send={(_values, form) => form.setErrors({ phone: 'Already in use' })} />);
  await fill();
  await save();
  expect(document.activeElement).toBe(field('Phone', /Already in use/));
  await userEvent.keyboard('1');
  expect(screen.queryByRole('alert')).toBeNull();
});
