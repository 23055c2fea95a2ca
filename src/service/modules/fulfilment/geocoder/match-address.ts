import type { KnownAddress } from '../../catalog/known-address';
import { stateName } from './states';
import { couldBecome, isQualifier, wordsOf } from './street-words';

// Both take the words that were typed after the house number.

function townWords({ city, state, zip }: KnownAddress): string[] {
  return wordsOf(`${city} ${state} ${stateName(state)} ${zip} USA US United States of America`);
}

/** The whole street, and nothing after it that names another place. A ZIP code settles it: towns have many names. */
export function isMatch(typed: string[], address: KnownAddress): boolean {
  const street = wordsOf(address.street);
  if (!street.every((word, index) => word === typed[index])) return false;
  const rest = typed.slice(street.length);
  const town = townWords(address);
  const [next = ''] = rest;
  if (isQualifier(next) && !town.includes(next)) return false;
  const zip = rest.findLast((word) => /^\d{5}$/.test(word));
  if (zip && address.zip) return zip === address.zip;
  // A word with a digit is an apartment. A state cannot be held against a row that names none.
  const isKnown = (word: string): boolean =>
    town.includes(word) || /\d/.test(word) || (!address.state && word.length === 2);
  return !address.city || rest.every(isKnown);
}

/** Every typed word in its order, the last perhaps unfinished. Words such as `West` may be left out. */
export function isStartOf(typed: string[], address: KnownAddress): boolean {
  const street = wordsOf(address.street);
  const words = [...street, ...townWords(address)];
  let from = 0;
  return typed.every((each, index) => {
    const isLast = index === typed.length - 1;
    from = words.findIndex((word, at) => at >= from && (word === each || (isLast && couldBecome(each, word)))) + 1;
    return from > 0 && (index > 0 || from <= street.length);
  });
}
