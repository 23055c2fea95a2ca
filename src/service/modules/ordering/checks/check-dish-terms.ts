import type { DishTerms } from '../../../../domain/menu/menu';
import type { Named } from '../../../../domain/menu/names';
import { chosenOptions } from '../../../../domain/menu/options';
import { givesNotice, spanText } from '../../../../domain/time/notice';
import type { CallContext } from '../../../context';
import { Refusal } from '../../../platform/refusal';
import { itemOf } from '../../catalog/menu-index';
import type { DraftLine, OrderDraft } from '../draft';

function unmetTerms(context: CallContext, item: DishTerms & Named, draft: OrderDraft): Refusal | null {
  const { name, onlyFor, noticeMinutes = 0 } = item;
  if (onlyFor && draft.type && draft.type !== onlyFor) {
    return new Refusal('itemsUnavailable', `${name} is for ${onlyFor} only.`, {
      reason: `${onlyFor}Only`,
      values: { name },
    });
  }
  if (givesNotice(noticeMinutes, draft.scheduledAt, context.now())) return null;
  return new Refusal('itemsUnavailable', `${name} must be ordered ${spanText(noticeMinutes)} ahead.`, {
    reason: 'needsNotice',
    values: { name, ...(item.secondName && { nameSecond: item.secondName }), noticeMinutes },
  });
}

/** Why a line, or a dish that is picked in it, does not suit this order's type or comes too soon. Null when it is sound. */
export function unmetDishTerms(context: CallContext, line: DraftLine, draft: OrderDraft): Refusal | null {
  const item = itemOf(context, line);
  const parts = item ? [item, ...chosenOptions(line.choices, item.groups)] : [];
  return parts.map((part) => unmetTerms(context, part, draft)).find(Boolean) ?? null;
}
