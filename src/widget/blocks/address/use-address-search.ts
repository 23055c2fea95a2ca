import { useEffect, useRef, useState, type RefObject } from 'react';
import { splitUnit, unitLeftOut, type Address } from '../../../domain/places/address';
import addressText from '../../i18n/en/address.json';
import { useText } from '../../i18n/use-text';
import type { Suggestion, Suggestions } from '../../platform/address-provider';
import { currentPosition } from '../../platform/address-search';
import { useStorefront } from '../../state/context';
import { addressProvider } from '../../state/fulfilment/address-provider';

const TYPING_PAUSE_MS = 250;
const MIN_LETTERS = 3;

export interface AddressSearchState {
  text: string;
  error: string;
  /** Null while the list is closed. */
  suggestions: Suggestions | null;
  isBusy: boolean;
  input: RefObject<HTMLInputElement | null>;
  type: (text: string) => void;
  pick: (suggestion: Suggestion) => void;
  locate: () => void;
  closeList: () => void;
  /** Puts a known address in the field, such as a saved one. */
  show: (address: Address | Promise<Address | null>) => void;
  /** Shows a message under the field until it is edited. */
  refuse: (message: string) => void;
  /** For submitting: the chosen address, or the typed one looked up. Null once the field says what is wrong. */
  confirm: () => Promise<Found | null>;
}

export interface Found extends Address {
  /** "Apt 4B", where the customer typed one into the address. */
  unit?: string;
}

/** The state of an `AddressSearch`, held by its form. `onFound` hears of each address that a lookup finds. */
export function useAddressSearch(
  initial: Address | null,
  onFound: (found: Found) => void,
  initialText = initial?.text ?? '',
): AddressSearchState {
  const storefront = useStorefront();
  const t = useText(addressText);
  const [text, setText] = useState(initialText);
  const [error, setError] = useState('');
  const [suggestions, setSuggestions] = useState<Suggestions | null>(null);
  const [isBusy, setBusy] = useState(false);
  /** The text to suggest for. Empty closes the list, and drops any reply that is on its way. */
  const [query, setQuery] = useState('');
  const input = useRef<HTMLInputElement>(null);
  /** What the text stands for, or will once a lookup ends. */
  const chosen = useRef(initial && Promise.resolve<Found | null>(initial));

  const latestOnFound = useRef(onFound);
  useEffect(() => void (latestOnFound.current = onFound));
  const tellFound = (found: Found): void => latestOnFound.current(found);

  useEffect(() => {
    if (!query) return;
    let isCurrent = true;
    const timer = setTimeout(() => {
      addressProvider(storefront)
        .suggest(query)
        .then(
          (found) => isCurrent && setSuggestions(found),
          () => isCurrent && (setSuggestions(null), setError(t('address.unavailable'))),
        );
    }, TYPING_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [query, storefront, t]);

  function closeList(): void {
    setQuery('');
    setSuggestions(null);
  }

  /** Whatever the customer does later wins over a lookup that is still under way. */
  function settle(lookup: Promise<Address | string | null>): Promise<Found | null> {
    closeList();
    setError('');
    setBusy(true);
    const result: Promise<Found | null> = lookup
      .catch(() => t('address.unavailable'))
      .then((found) => {
        if (chosen.current !== result) return null;
        setBusy(false);
        if (!found || typeof found === 'string') {
          chosen.current = null;
          setError(found ?? t('address.notFound'));
          return null;
        }
        const unit = unitLeftOut(text, found);
        setText(found.text);
        tellFound({ ...found, unit });
        return { ...found, unit };
      });
    return (chosen.current = result);
  }

  return {
    text,
    error,
    suggestions,
    isBusy,
    input,
    closeList,
    refuse: setError,
    type(typed) {
      const { building } = splitUnit(typed);
      chosen.current = null;
      setText(typed);
      setError('');
      setBusy(false);
      if (building.length < MIN_LETTERS) closeList();
      else setQuery(building);
    },
    pick: (suggestion) => void settle(suggestion.resolve()),
    show: (address) => void settle(Promise.resolve(address)),
    locate: () =>
      void settle(
        currentPosition().then(
          async (position) => (await addressProvider(storefront).reverse(position)) ?? t('address.nothingNearby'),
          () => t('address.noLocation'),
        ),
      ),
    confirm() {
      const { building } = splitUnit(text);
      setError('');
      return (
        chosen.current ??
        settle(building ? addressProvider(storefront).geocode(building) : Promise.resolve(t('address.required')))
      );
    },
  };
}
