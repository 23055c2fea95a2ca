import type { CartLine, ChosenOption } from './cart';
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
export function removalText(option: Worded, language = 'en'): string {
  return worded(option, language, true);
}

/** The dish of a combo that a choice is about: what its group is named after. */
function pickOf({ group }: Pick<Worded, 'group'>): string | undefined {
  return /^.* · /.exec(group?.name ?? '')?.[0];
}

/** Words a line's options and then its NO lines, except that those of a combo's pick stay with that pick. */
export function choiceRows<Option extends Worded, Row>(
  { options, without = [] }: { options: readonly Option[]; without?: readonly Worded[] },
  chosen: (option: Option, key: number) => Row,
  removed: (option: Worded, key: number) => Row,
): Row[] {
  const rows = options.map((option, index) => ({ place: index, row: chosen(option, index) }));
  for (const option of without) {
    const last = options.findLastIndex((each) => pickOf(each) && pickOf(each) === pickOf(option));
    rows.push({ place: last < 0 ? options.length : last, row: removed(option, rows.length) });
  }
  return rows.sort((a, b) => a.place - b.place).map(({ row }) => row);
}

export function optionsText(line: Pick<CartLine, 'options' | 'without'>, language = 'en'): string {
  return choiceRows(
    line,
    (each) => choiceText(each, language) + (each.count > 1 ? ` ×${each.count}` : ''),
    (each) => removalText(each, language),
  ).join(', ');
}
