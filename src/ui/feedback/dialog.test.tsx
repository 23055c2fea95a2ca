import { fireEvent, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { useState } from 'react';
import { expect, it } from 'vitest';
import { Dialog } from './dialog';
import { DialogExtras, Extras } from './dialog-extras';
import { Toast } from './toast';

function Hours() {
  const [isOpen, setOpen] = useState(false);
  return (
    <DialogExtras value={<Toast messages={[{ id: 1, text: 'Saved' }]} />}>
      <button onClick={() => setOpen(true)}>Hours</button>
      {isOpen && (
        <Dialog title="Business hours" closeLabel="Close" onClose={() => setOpen(false)}>
          <p>Open all day</p>
        </Dialog>
      )}
      <Extras />
    </DialogExtras>
  );
}

async function openDialog() {
  render(<Hours />);
  await userEvent.click(screen.getByRole('button', { name: 'Hours' }));
  return screen.getByRole('dialog', { name: 'Business hours' });
}

it('starts on its title and carries the toasts', async () => {
  const dialog = await openDialog();
  expect(document.activeElement).toBe(screen.getByRole('heading'));
  expect(within(dialog).getByRole('status').textContent).toBe('Saved');
});

it('hides the page’s own toasts until it closes', async () => {
  const dialog = await openDialog();
  expect(dialog.contains(screen.getByRole('status'))).toBe(true);
  await userEvent.click(screen.getByRole('button', { name: 'Close' }));
  expect(screen.getByRole('status').textContent).toBe('Saved');
});

it('a dialog that takes another’s place gives the focus back to what opened the first', async () => {
  function Steps() {
    const [step, setStep] = useState(0);
    return (
      <>
        <button onClick={() => setStep(1)}>Start</button>
        {step > 0 && (
          <Dialog key={step} title={`Step ${step}`} closeLabel="Next" onClose={() => setStep((step + 1) % 3)} />
        )}
      </>
    );
  }
  render(<Steps />);
  await userEvent.click(screen.getByRole('button', { name: 'Start' }));
  await userEvent.click(screen.getByRole('button', { name: 'Next' }));
  expect(document.activeElement).toBe(screen.getByRole('heading', { name: 'Step 2' }));
  await userEvent.click(screen.getByRole('button', { name: 'Next' }));
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Start' }));
});

it.each([
  ['the close button', () => userEvent.click(screen.getByRole('button', { name: 'Close' }))],
  ['the backdrop', (dialog) => userEvent.click(dialog)],
  ['Escape', (dialog) => fireEvent(dialog, new Event('cancel', { cancelable: true }))],
])('closes on %s and gives the focus back', async (_name, close) => {
  await close(await openDialog());
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Hours' }));
});

it('stays open when a drag from inside ends on the backdrop', async () => {
  const dialog = await openDialog();
  fireEvent.pointerDown(screen.getByText('Open all day'));
  fireEvent.click(dialog);
  expect(screen.queryByRole('dialog')).toBe(dialog);
});
