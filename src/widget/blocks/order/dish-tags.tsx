import { useCallback, type ReactNode } from 'react';
import menuText from '../../i18n/en/menu.json';
import { useText } from '../../i18n/use-text';
import styles from './dish-card.module.css';

const DIET = /^veg|free$|halal|kosher/;

/** Translates the common diets and allergens. The restaurant's own tags stay as they are. */
export function useTagName(): (tag: string) => string {
  const t = useText(menuText);
  return useCallback((tag) => (`tag.${tag}` in menuText ? t(`tag.${tag}` as keyof typeof menuText) : tag), [t]);
}

/** Never clipped: a hidden allergen would read as an absent one. */
export function DishTags({ tags }: { tags: string[] }): ReactNode {
  const tagName = useTagName();
  return tags.map((tag, index) => (
    <span key={index} className={styles.tag} data-diet={DIET.test(tag) || undefined}>
      {tagName(tag)}{' '}
    </span>
  ));
}
