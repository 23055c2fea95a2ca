import type { ReactNode } from 'react';
import { filterSize, unmarked, type DietFilter, type Marks } from '../../../domain/menu/diet-filter';
import type { SearchResult } from '../../../domain/menu/search';
import { Notice } from '../../../ui/feedback/notice';
import { useTagList } from '../../blocks/order/dish-tags';
import menuText from '../../i18n/en/menu.json';
import { useText } from '../../i18n/use-text';
import styles from './menu.module.css';

interface FilterNoticeProps {
  filter: DietFilter;
  marks: Marks;
  search: SearchResult | null;
}

/** Says what is left out of the menu, and that what is left in is no promise. */
export function FilterNotice({ filter, marks, search }: FilterNoticeProps): ReactNode {
  const t = useText(menuText);
  const tagList = useTagList();
  const leftOut = [...filter.avoid, ...(search?.without ?? [])];
  const unknown = unmarked(filter, marks);
  if (filterSize(filter) === 0 && leftOut.length === 0 && !search?.isAboutAllergy) return null;
  return (
    <Notice tone="warning" className={styles.notice}>
      {filter.diets.length > 0 && <b>{t('menu.only', { list: tagList(filter.diets) })}</b>}
      {leftOut.length > 0 && <b>{t('menu.leftOut', { list: tagList(leftOut) })}</b>}
      {unknown.length > 0 && <b>{t('menu.unmarked', { list: tagList(unknown) })}</b>}
      {!!search?.ignored.length && <p>{t('menu.ignored', { query: search.ignored.join(' ') })}</p>}
      <p>{t('menu.caution')}</p>
    </Notice>
  );
}
