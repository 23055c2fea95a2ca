import { Search } from 'lucide-react';
import { useDeferredValue, useMemo, useRef, useState, type ReactNode } from 'react';
import type { Category } from '../../../domain/menu/menu';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { VisuallyHidden } from '../../../ui/display/visually-hidden';
import { useTagName } from '../../blocks/order/dish-tags';
import menuText from '../../i18n/en/menu.json';
import { useText } from '../../i18n/use-text';
import bar from './category-bar.module.css';
import { CategoryLinks } from './category-links';
import { MenuSections, SIGNATURE_ID } from './menu-sections';
import styles from './menu.module.css';
import { searchMenu } from './search';

const PREPARE_DELAY_MS = 50;
const FIRST_RESULT_SECTIONS = 5;

/** The sticky bar, with search and categories, above the dishes that it finds. */
export function MenuBrowser({ sections }: { sections: Category[] }): ReactNode {
  const t = useText(menuText);
  const tagName = useTagName();
  const list = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const query = typed.trim();
  // Signature dishes are in their own categories too.
  const searched = useMemo(() => sections.filter(({ id }) => id !== SIGNATURE_ID), [sections]);
  const found = useMemo(() => (query ? searchMenu(searched, query, tagName) : null), [searched, query, tagName]);
  // A keystroke paints a screenful of results. The other categories follow, and the next keystroke can interrupt them.
  const settled = useDeferredValue(found);
  const count = (found ?? sections).reduce((sum, { dishes }) => sum + dishes.length, 0);
  const listProps = { role: 'group', 'aria-label': t('menu.title'), className: styles.list };

  function search(text: string): void {
    setTyped(text);
    const field = input.current;
    field?.focus({ preventScroll: true });
    // Results start under the bar, however far the customer had scrolled.
    const top = (element: Element | null): number => element?.getBoundingClientRect().top ?? 0;
    if (top(list.current) < top(field)) list.current?.scrollIntoView({ behavior: 'instant' });
  }

  return (
    <div>
      <div className={bar.bar}>
        <label className={bar.search} data-filled={typed ? '' : undefined}>
          <Search size={18} />
          <input
            ref={input}
            type="search"
            aria-label={t('menu.search')}
            placeholder={t('menu.search')}
            value={typed}
            // Searching for nothing prepares every dish's text before the first letter is typed.
            onFocus={() => setTimeout(searchMenu, PREPARE_DELAY_MS, searched, '', tagName)}
            onChange={(event) => search(event.target.value)}
          />
        </label>
        <CategoryLinks sections={settled ?? sections} list={list} />
        <VisuallyHidden aria-live="polite">{query && t('menu.found', { count })}</VisuallyHidden>
      </div>
      {/* Hidden rather than removed: taking a long menu apart would hold up the first keystroke. */}
      <div ref={found ? null : list} aria-hidden={!!found} {...listProps}>
        <MenuSections sections={sections} query="" isPaused={!!settled} />
      </div>
      {found && (
        <div ref={list} {...listProps}>
          <MenuSections
            sections={settled === found ? found : found.slice(0, FIRST_RESULT_SECTIONS)}
            query={query}
            isPaused={false}
          />
          {count === 0 && (
            <EmptyState
              icon={<Search />}
              action={
                <Button variant="secondary" onClick={() => search('')}>
                  {t('menu.clearSearch')}
                </Button>
              }
            >
              {t('menu.noMatch', { query })}
            </EmptyState>
          )}
        </div>
      )}
    </div>
  );
}
