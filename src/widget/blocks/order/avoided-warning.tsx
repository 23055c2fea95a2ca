import type { ReactNode } from 'react';
import { hasAllergen } from '../../../domain/menu/diet-filter';
import menuText from '../../i18n/en/menu.json';
import { useText } from '../../i18n/use-text';
import { useStore } from '../../state/context';
import { dietFilterStore } from '../../state/menu/diet-filter-store';
import { useTagList } from './dish-tags';
import styles from './order-lines.module.css';

/** Warns of an option that has something the customer's filter avoids. It may still be for somebody else at the table. */
export function AvoidedWarning({ option }: { option: { name: string; tags?: string[] } }): ReactNode {
  const t = useText(menuText);
  const tagList = useTagList();
  const avoid = useStore(dietFilterStore, (filter) => filter.avoid);
  const tagged = { name: option.name, tags: option.tags ?? [] };
  const found = avoid.filter((allergen) => hasAllergen(tagged, allergen));
  return found.length > 0 && <strong className={styles.avoided}> {t('menu.avoided', { list: tagList(found) })}</strong>;
}
