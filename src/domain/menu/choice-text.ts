import type { CartLine, ChosenOption, OptionRef } from './cart';
import { nameIn, namesIn } from './names';

// The cart, the board, the ticket and the export all word a choice here, so that they cannot differ.

const ENGLISH = { colon: ': ', left: ' (left half)', right: ' (right half)', no: 'NO ' };
const CHINESE = { colon: '：', left: '（左半）', right: '（右半）', no: '不要 ' };

type Worded = Pick<ChosenOption, 'name' | 'secondName' | 'group' | 'side'>;

function worded(option: Worded, language: string, isRemoved: boolean): string {
  const words = language.startsWith('zh') ? CHINESE : ENGLISH;
  const group = option.group ? namesIn(option.group, language)[0] + words.colon : '';
  return group + (isRemoved ? words.no : '') + nameIn(option, language) + (option.side ? words[option.side] : '');
}

/** `Pepperoni (left half)`, or `Second dip: Ranch`. */
export function choiceText(option: Worded, language = 'en'): string {
  return worded(option, language, false);
}

/** `NO Mozzarella` */
export function removalText(option: Omit<OptionRef, 'groupId'>, language = 'en'): string {
  return worded(option, language, true);
}

export function optionsText({ options, without = [] }: Pick<CartLine, 'options' | 'without'>, language = 'en'): string {
  const chosen = options.map((each) => choiceText(each, language) + (each.count > 1 ? ` ×${each.count}` : ''));
  return [...chosen, ...without.map((each) => removalText(each, language))].join(', ');
}
