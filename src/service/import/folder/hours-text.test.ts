import { expect, test } from 'vitest';
import { TIME_RANGES, WEEK_IN_A_LINE, WEEKDAYS } from './hours-text';

const hours = (begin: number, end: number) => ({ beginMinute: begin * 60, endMinute: end * 60 });

test.each([
  ['11am-2pm, 5pm-10pm', [hours(11, 14), hours(17, 22)]],
  ['11:30 A.M. – 9 P.M.', [hours(11.5, 21)]],
  ['noon to midnight', [hours(12, 0)]],
  ['12am-12pm', [hours(0, 12)]],
  ['6pm-2am', [hours(18, 2)]],
  ['9:00-17:00', [hours(9, 17)]],
  ['18:00-24:00', [hours(18, 0)]],
  ['24 hours', [hours(0, 0)]],
  ['Closed', []],
])('reads %s', (text, ranges) => expect(TIME_RANGES.parse(text)).toEqual(ranges));

test.each(['9-5', '9:00-5:00', '5:00-10:00', '11:00-10:00', '5-10pm', '5:00-10pm', '13pm-2am', '25:00-26:00', '11am'])(
  'does not guess at %s',
  (text) => expect(TIME_RANGES.parse(text)).toBeNull(),
);

test('reads days singly, in lists and in spans across the weekend', () => {
  expect(
    ['Mon-Wed', 'fri to mon', 'Tues, Thurs', 'weekends', 't', 'mondy'].map((text) => WEEKDAYS.parse(text)),
  ).toEqual([[0, 1, 2], [4, 5, 6, 0], [1, 3], [5, 6], null, null]);
});

test('reads a week from one cell', () => {
  const lunch = [hours(11, 15)];
  expect(WEEK_IN_A_LINE.parse('mon-thu 11am-3pm; sat: 10am-2pm')).toEqual([
    lunch,
    lunch,
    lunch,
    lunch,
    [],
    [hours(10, 14)],
    [],
  ]);
});
