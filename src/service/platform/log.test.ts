import { expect, it } from 'vitest';
import { createLog } from './log';

it('masks the emails, phones and card numbers that an error quotes', () => {
  const lines: string[] = [];
  const log = createLog(
    (line) => lines.push(line),
    () => 0,
  );
  log.error('Sending failed', new Error('550 <mei@example.com> or +1 (212) 555-0100, card 4242 4242 4242 4242'));
  expect(lines[0]!.split('\n')[0]).toBe(
    '1970-01-01T00:00:00.000Z error: Sending failed: Error: 550 [email] or [number], card [number]',
  );
});
