import type { KitchenOrder } from '../../../wire/staff/kitchen-order';

const WARNING_WORDS = /all?[eé]rg|anaphyla|epi-?\s?pen|co?eliac|intoleran|过敏|過敏|敏感|不耐/i;
const ALLERGENS =
  /\b(?:(?:pea|wal|hazel|tree|pine)?nuts?|pecans?|pistachios?|almonds?|cashews?|gluten|wheat|dairy|lactose|shellfish|sesame)\b|花生|坚果|堅果|麸质|乳糖|芝麻/i;

/** Errs toward yes. It only chooses the louder of two styles: every note is shown in full either way. */
export function mentionsAllergy(text: string): boolean {
  return WARNING_WORDS.test(text) || ALLERGENS.test(text);
}

export function hasAllergyNote({ note, lines }: KitchenOrder): boolean {
  return [note, ...lines.map(({ remarks }) => remarks)].some(mentionsAllergy);
}
