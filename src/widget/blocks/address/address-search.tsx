import { LocateFixed, MapPin } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { MAX_ADDRESS_LENGTH } from '../../../domain/places/address';
import { Button } from '../../../ui/controls/button';
import { Field } from '../../../ui/controls/field';
import { Spinner } from '../../../ui/feedback/spinner';
import { VisuallyHidden } from '../../../ui/display/visually-hidden';
import addressText from '../../i18n/en/address.json';
import { useText } from '../../i18n/use-text';
import type { Suggestion } from '../../platform/address-provider';
import styles from './address-search.module.css';
import type { AddressSearchState } from './use-address-search';

/** Google requires its name as it is, in every language. */
const GOOGLE_CREDIT = 'Google Maps';

interface AddressSearchProps {
  search: AddressSearchState;
  /** Sits opposite 'Use my location'. */
  note?: ReactNode;
}

/** An ARIA combobox: the focus stays in the field while the arrow keys move through its list. */
export function AddressSearch({ search, note }: AddressSearchProps): ReactNode {
  const t = useText(addressText);
  const id = useId();
  const { suggestions, input, text, error, isBusy } = search;
  const { items = [], credit } = suggestions ?? {};
  const [marked, setMarked] = useState<Suggestion>();
  const active = marked ? items.indexOf(marked) : -1;
  const popup = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (suggestions)
      (popup.current?.querySelectorAll('button')[active] ?? popup.current)?.scrollIntoView({ block: 'nearest' });
  }, [suggestions, active]);
  // An address that was found may be longer than the field, and its house number matters most.
  useEffect(() => {
    input.current?.scrollTo(0, 0);
  }, [input, isBusy, error]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'ArrowDown' && !suggestions) search.type(text);
    else if (key === 'ArrowDown') setMarked(items[(active + 1) % items.length]);
    else if (key === 'ArrowUp' && suggestions) setMarked(items.at(Math.max(active, 0) - 1));
    else if (key === 'Enter' && marked && active >= 0) search.pick(marked);
    else if (key === 'Escape' && suggestions) search.closeList();
    else return;
    event.preventDefault();
  }

  return (
    <div>
      <Field label={t('address.label')} error={error} trailing={isBusy && <Spinner />}>
        {(control) => (
          <>
            <input
              {...control}
              ref={input}
              role="combobox"
              aria-autocomplete="list"
              aria-expanded={items.length > 0}
              aria-controls={id}
              aria-activedescendant={active < 0 ? undefined : id + active}
              // The browser's own list of addresses would cover ours.
              autoComplete="off"
              spellCheck={false}
              maxLength={MAX_ADDRESS_LENGTH}
              placeholder={t('address.placeholder')}
              value={text}
              onChange={({ target }) => {
                setMarked(undefined);
                search.type(target.value);
              }}
              onKeyDown={onKeyDown}
              onBlur={search.closeList}
            />
            <div
              ref={popup}
              role="presentation"
              hidden={!suggestions}
              className={styles.popup}
              onMouseDown={(event) => event.preventDefault()}
            >
              <div
                id={id}
                role="listbox"
                tabIndex={-1}
                aria-label={t('address.suggestions')}
                hidden={items.length === 0}
              >
                {items.map((item, index) => (
                  <button
                    key={index}
                    id={id + index}
                    type="button"
                    role="option"
                    tabIndex={-1}
                    aria-selected={index === active}
                    onClick={() => search.pick(item)}
                  >
                    <MapPin />
                    <span>
                      <b>{item.title}</b> <small>{item.detail}</small>
                    </span>
                  </button>
                ))}
              </div>
              {items.length === 0 && <p>{t('address.noMatches')}</p>}
              {credit && (
                <p className={styles.credit} translate="no">
                  {credit.kind === 'google' ? (
                    GOOGLE_CREDIT
                  ) : (
                    <a href={credit.url} target="_blank" rel="noreferrer" tabIndex={-1}>
                      {t('address.sources')}
                    </a>
                  )}
                </p>
              )}
            </div>
          </>
        )}
      </Field>
      <VisuallyHidden role="status">{suggestions && t('address.count', { count: items.length })}</VisuallyHidden>
      <div className={styles.below}>
        <Button variant="link" icon={<LocateFixed />} onClick={search.locate}>
          {t('address.locate')}
        </Button>
        {note}
      </div>
    </div>
  );
}
