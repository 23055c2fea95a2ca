import type { Named } from '../../../../domain/menu/names';
import type { CartLine } from '../../../../domain/menu/cart';
import { choiceProblem, chosenOptions } from '../../../../domain/menu/options';
import { priceLine } from '../../../../domain/menu/price-line';
import type { Reason, ReasonValues } from '../../../../domain/why';
import type { CallContext } from '../../../context';
import { Refusal } from '../../../platform/refusal';
import { itemOf } from '../../catalog/menu-index';
import { isServedAt } from '../../catalog/restaurant-menu';
import type { DraftLine, OrderDraft } from '../draft';
import { unmetDishTerms } from './check-dish-terms';

export interface LineFault {
  line: DraftLine;
  /** Its place among the lines that were sent. */
  index: number;
  refusal: Refusal;
}

export class ItemsUnavailable extends Refusal {
  readonly faults: LineFault[];

  constructor(first: Refusal, faults: LineFault[]) {
    super('itemsUnavailable', first.message, first);
    this.faults = faults;
  }
}

/** A reason's value, with `<key>Second` beside it, so that a client can put its reader's language first. */
function valuesOf(key: string, { name, secondName }: Named): ReasonValues {
  return { [key]: name, ...(secondName && { [`${key}Second`]: secondName }) };
}

/** The line with the menu's own names and prices, or the reason that the kitchen cannot make it. */
export function restateLine(context: CallContext, line: DraftLine, instant: number): CartLine | Refusal {
  const item = itemOf(context, line);
  if (!item) return new Refusal('itemsUnavailable', 'An item is no longer on the menu.', { reason: 'itemGone' });
  const { name, groups } = item;
  const refuse = (reason: Reason, message: string, values?: ReasonValues): Refusal =>
    new Refusal('itemsUnavailable', message, { reason, values: { ...valuesOf('name', item), ...values } });
  if (item.soldOut) return refuse('soldOut', `${name} is sold out.`);
  if (!isServedAt(item, instant, context.restaurant.timeZone))
    return refuse('notServed', `${name} is not served at that time.`);

  const { choices } = line;
  const chosen = chosenOptions(choices, groups);
  const unserved = chosen.find((option) => !isServedAt(option, instant, context.restaurant.timeZone));
  if (unserved) {
    const values = valuesOf('name', unserved);
    return new Refusal('itemsUnavailable', `${unserved.name} is not served at that time.`, {
      reason: 'notServed',
      values,
    });
  }
  const problem = choiceProblem(choices, groups);
  if (!problem) return priceLine(item, groups, line);
  if (problem.code !== 'unavailable') {
    const [group, isFew] = [problem.group.name, problem.code === 'tooFew'];
    const message = `${name} has too ${isFew ? 'few' : 'many'} choices in ${group}.`;
    return refuse(isFew ? 'tooFewChoices' : 'tooManyChoices', message, valuesOf('group', problem.group));
  }
  const gone = chosen.filter(({ soldOut }) => soldOut);
  const message = `An option of ${name} is no longer available.`;
  return gone[0] ? refuse('optionSoldOut', message, valuesOf('option', gone[0])) : refuse('optionGone', message);
}

/** Every line, priced from the menu and in the order sent. Refuses with all the lines that cannot be made. */
export function checkLines(context: CallContext, draft: OrderDraft): CartLine[] {
  const instant = draft.scheduledAt ?? context.now();
  const results = draft.lines.map((line) => restateLine(context, line, instant));
  const faults = draft.lines.flatMap((line, index) => {
    const result = results[index];
    const refusal = result instanceof Refusal ? result : unmetDishTerms(context, line, draft);
    return refusal ? { line, index, refusal } : [];
  });
  if (faults[0]) throw new ItemsUnavailable(faults[0].refusal, faults);
  return results as CartLine[];
}
