import type { ReactNode } from 'react';
import type { Banner } from '../../../domain/menu/menu';
import { sizedUrl } from '../../../ui/display/sized-url';
import menuText from '../../i18n/en/menu.json';
import { useText } from '../../i18n/use-text';
import styles from './menu.module.css';

/** A keyboard can scroll only what takes the focus, and a row that fits needs no tab stop. */
function focusableWhileScrollable(row: HTMLUListElement): () => void {
  const observer = new ResizeObserver(() => (row.tabIndex = row.scrollWidth > row.clientWidth ? 0 : -1));
  observer.observe(row);
  return () => observer.disconnect();
}

export function Banners({ banners }: { banners: Banner[] | null }): ReactNode {
  const t = useText(menuText);
  if (!banners?.length) return null;
  return (
    <ul aria-label={t('menu.banners')} ref={focusableWhileScrollable} className={styles.banners}>
      {banners.map(({ id, title, pictureUrl }) => (
        <li key={id}>
          {pictureUrl && <img loading="lazy" src={sizedUrl(pictureUrl, 1200 / Math.min(banners.length, 2))} alt="" />}
          {title && <p>{title}</p>}
        </li>
      ))}
    </ul>
  );
}
