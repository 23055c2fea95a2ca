import { newLine, type CartLine } from '../../../../domain/menu/cart';
import type { DishRef } from '../../../../domain/menu/menu';
import { choiceProblem, restateChoices } from '../../../../domain/menu/options';
import type { CallContext } from '../../../context';
import { itemOf } from '../../catalog/menu-index';
import { Refusal } from '../../../platform/refusal';
import { isServedAt } from '../../catalog/restaurant-menu';
import type { DraftLine, OrderDraft } from '../draft';

export class ItemsUnavailable extends Refusal {
  readonly items: DishRef[];

  constructor(message: string, items: DishRef[]) {
    super('itemsUnavailable', message);
    this.items = items;
  }
}

/** The line with the menu's own names and prices, or the reason that the kitchen cannot make it. */
export function restateLine(context: CallContext, line: DraftLine, instant: number): CartLine | string {
  const item = itemOf(context, line);
  if (!item) return 'An item is no longer on the menu.';
  if (item.soldOut) return `${item.name} is sold out.`;
  if (!isServedAt(item, instant, context.restaurant.timeZone)) return `${item.name} is not served at that time.`;
  const choices = line.choices.map((choice) => ({ ...choice, name: '', priceCents: 0 }));
  const problem = choiceProblem(choices, item.groups);
  if (!problem) return newLine(item, restateChoices(choices, item.groups), line.count, line.remarks);
  if (problem.code === 'unavailable') return `An option of ${item.name} is no longer available.`;
  return `${item.name} has too ${problem.code === 'tooFew' ? 'few' : 'many'} choices in ${problem.group.name}.`;
}

/** Every line, priced from the menu and in the order sent. Refuses with all the items that cannot be made. */
export function checkLines(context: CallContext, draft: OrderDraft): CartLine[] {
  const instant = draft.scheduledAt ?? context.now();
  const results = draft.lines.map((line) => restateLine(context, line, instant));
  const reason = results.find((result) => typeof result === 'string');
  if (reason === undefined) return results as CartLine[];
  throw new ItemsUnavailable(
    reason,
    draft.lines.filter((_line, index) => typeof results[index] === 'string'),
  );
}
