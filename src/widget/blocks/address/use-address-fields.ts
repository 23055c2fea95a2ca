import { useEffect, useRef } from 'react';
import { MAX_ADDRESS_NOTE_LENGTH, type Address } from '../../../domain/places/address';
import type { Form } from '../../../ui/controls/use-form';
import type { FormHome } from '../../state/shell/unfinished-store';
import { useUnfinishedForm } from '../forms/use-unfinished';
import { useAddressSearch, type AddressSearchState, type Found } from './use-address-search';

type Notes = { floor: string; accessCode: string };

export interface AddressFields {
  search: AddressSearchState;
  notes: Form<Notes>;
  /** Puts a known address in, with its own notes. */
  fill: (place: Promise<Address | null>, notes: Notes) => void;
  /** For submitting. Null once the field says what is wrong. */
  confirm: () => Promise<(Notes & { place: Address }) | null>;
}

/** A street address with its floor and entry code, which belong to that street and are not carried to another. */
export function useAddressFields(
  home: FormHome,
  start: Notes & { place: Address | null; text: string },
): AddressFields {
  const notes = useUnfinishedForm(home, 'notes', { floor: start.floor, accessCode: start.accessCode });
  const typed = useUnfinishedForm(home, 'address', { text: start.text });
  /** The last address found, and its notes as they were when the customer began to replace it. */
  const previous = useRef<{ text: string; notes?: Notes }>({
    text: start.text,
    notes: typed.values.text === start.text ? undefined : start,
  });
  /** The notes as they stand, ahead of the next render. */
  const latest = useRef(notes.values);
  useEffect(() => void (latest.current = notes.values), [notes.values]);

  function adopt({ text, unit = '' }: Found): void {
    const { text: oldText, notes: old } = previous.current;
    const isElsewhere = oldText !== '' && oldText !== text;
    const isOld = (name: keyof Notes): boolean => old?.[name] === latest.current[name];
    const carried = (name: keyof Notes): string => (isElsewhere && isOld(name) ? '' : latest.current[name]);
    const floor = isOld('floor') ? unit || carried('floor') : carried('floor').trim() || unit;
    previous.current = { text };
    latest.current = { floor: floor.slice(0, MAX_ADDRESS_NOTE_LENGTH), accessCode: carried('accessCode') };
    notes.setValues(latest.current);
    typed.setValues({ text });
  }

  const search = useAddressSearch(typed.values.text === start.text ? start.place : null, adopt, typed.values.text);
  const beginReplacing = (): void => void (previous.current.notes ??= latest.current);

  return {
    notes,
    search: {
      ...search,
      type: (text) => (beginReplacing(), typed.setValues({ text }), search.type(text)),
      locate: () => (beginReplacing(), search.locate()),
    },
    fill(place, given) {
      previous.current = { text: '' };
      notes.setValues((latest.current = given));
      search.show(place);
    },
    async confirm() {
      const place = await search.confirm();
      return place && { place, floor: latest.current.floor.trim(), accessCode: latest.current.accessCode.trim() };
    },
  };
}
