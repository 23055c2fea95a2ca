import { useCallback, type ReactNode } from 'react';
import { tagMeaning } from '../../../domain/menu/dish-tags';
import menuText from '../../i18n/en/menu.json';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import styles from './dish-card.module.css';

/** Translates the common diets and allergens. The restaurant's own tags stay as they are. */
export function useTagName(): (tag: string) => string {
  const t = useText(menuText);
  return useCallback((tag) => (`tag.${tag}` in menuText ? t(`tag.${tag}` as keyof typeof menuText) : tag), [t]);
}

/** Names tags one after another. */
export function useTagList(): (tags: string[]) => string {
  const tagName = useTagName();
  const { locale } = useStorefrontIntl();
  return (tags) => [...new Set(tags.map(tagName))].join(locale === 'zh-CN' ? '、' : ', ');
}

/** Diets and the restaurant's own tags, then "Contains: …". Never clipped: a hidden allergen would read as an absent one. */
export function DishTags({ tags }: { tags: string[] }): ReactNode {
  const t = useText(menuText);
  const tagList = useTagList();
  const meanings = tags.map(tagMeaning);
  const allergens = meanings.filter(({ kind }) => kind === 'allergen').map(({ label }) => label);
  return (
    <>
      {meanings.map(
        ({ kind, label }, index) =>
          kind !== 'allergen' && (
            <span key={index} className={styles.tag} data-diet={kind === 'diet' || undefined}>
              {`${tagList([label])} `}
            </span>
          ),
      )}
      {allergens.length > 0 && (
        <span className={styles.tag}>{`${t('menu.contains', { list: tagList(allergens) })} `}</span>
      )}
    </>
  );
}
