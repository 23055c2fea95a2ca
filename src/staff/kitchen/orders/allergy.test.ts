import { expect, test } from 'vitest';
import { mentionsAllergy } from './allergy';

test.each(['ALLERGIC to eggs', 'alergia al maní', 'no peanuts', 'tree nut', 'coeliac', 'has an EpiPen', '对虾过敏'])(
  '"%s" raises the alert',
  (note) => expect(mentionsAllergy(note)).toBe(true),
);

test.each(['', 'No onions', 'ready in 10 minutes', 'extra donut', 'coconut rice', '不要香菜'])(
  '"%s" is a plain note',
  (note) => expect(mentionsAllergy(note)).toBe(false),
);
