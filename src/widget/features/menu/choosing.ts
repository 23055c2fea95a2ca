import type { CartDish, CartLine, ChosenOption } from '../../../domain/menu/cart';
import { missingDefaults, withDefaults } from '../../../domain/menu/default-choices';
import type { OptionGroup } from '../../../domain/menu/menu';
import { isOnOffer, offeredGroups } from '../../../domain/menu/options';
import { priceLine } from '../../../domain/menu/price-line';

interface Choosing {
  /** Also those of groups that are hidden for now, so that they are back when the size or the pick is. */
  choices: readonly ChosenOption[];
  offered: OptionGroup[];
  /** What the draft holds that the menu has stopped offering. */
  dropped: ChosenOption[];
  line: CartLine;
  draftWith: (choices: readonly ChosenOption[]) => CartLine;
}

/** What the dish dialog shows for its draft. Until the groups have come, that is the draft as it stands. */
export function choosingOf(dish: CartDish, draft: CartLine, groups: OptionGroup[] | undefined): Choosing {
  if (!groups) return { choices: draft.options, offered: [], dropped: [], line: draft, draftWith: () => draft };
  const choices = withDefaults(draft.options, draft.without ?? [], groups);
  return {
    choices,
    offered: offeredGroups(choices, groups),
    dropped: draft.options.filter((choice) => !isOnOffer(choice, groups)),
    line: priceLine(dish, groups, { choices, count: draft.count, remarks: draft.remarks }),
    draftWith: (options) => ({ ...draft, options, without: missingDefaults(options, groups) }),
  };
}
