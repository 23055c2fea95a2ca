import { useState } from 'react';
import type { GenericSchema } from 'valibot';
import { lineKey, newLine, type CartLine } from '../../../domain/menu/cart';
import { dishKey, type Dish } from '../../../domain/menu/menu';
import { useUnfinished } from '../../blocks/forms/use-unfinished';
import { cartStore, storedLine } from '../../state/cart/cart-store';
import { useStore } from '../../state/context';

interface LineDraft {
  draft: CartLine;
  setDraft: (draft: CartLine) => void;
  /** The key of the line being edited, for as long as it is in the cart. */
  editedKey?: string;
}

/** The line that a dish's dialog is making. Its quantity follows another tab's until it is changed here. */
export function useLineDraft(dish: Dish, editKey?: string): LineDraft {
  const edited = useStore(cartStore, ({ lines }) => lines.find((line) => editKey && lineKey(line) === editKey));
  const schema = storedLine as GenericSchema<unknown, CartLine>;
  const [typed, setDraft] = useUnfinished('dish', `${dishKey(dish)} ${editKey}`, schema, () => edited ?? newLine(dish));
  const [isCountOwn, setCountOwn] = useState(typed.count !== edited?.count);
  const draft = edited && !isCountOwn ? { ...typed, count: edited.count } : typed;
  return {
    draft,
    editedKey: edited && editKey,
    setDraft(next) {
      if (next.count !== draft.count) setCountOwn(true);
      setDraft(next);
    },
  };
}
