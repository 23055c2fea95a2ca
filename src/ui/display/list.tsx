import { ChevronRight } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './list.module.css';

/** Rows divided by hairlines, on a card of their own unless `plain`. */
export function List({ plain, className, ...native }: ComponentProps<'ul'> & { plain?: boolean }): ReactNode {
  return <ul {...native} className={classNames(styles.list, !plain && styles.boxed, className)} />;
}

interface ListRowProps {
  title: ReactNode;
  detail?: ReactNode;
  /** An icon or a picture. */
  leading?: ReactNode;
  /** A value or a tag. */
  trailing?: ReactNode;
  /** Buttons, kept outside the row's own button. */
  actions?: ReactNode;
  /** Makes the row a button with a chevron. */
  onClick?: () => void;
}

export function ListRow({ title, detail, leading, trailing, actions, onClick }: ListRowProps): ReactNode {
  const content = (
    <>
      {leading}
      <span className={styles.text}>
        <span className={styles.title}>{title}</span> {detail && <span className={styles.detail}>{detail}</span>}
      </span>{' '}
      {trailing}
    </>
  );
  return (
    <li className={styles.row}>
      {onClick ? (
        <button type="button" className={styles.main} onClick={onClick}>
          {content}
          <ChevronRight />
        </button>
      ) : (
        <div className={styles.main}>{content}</div>
      )}
      {actions && <div className={styles.actions}>{actions}</div>}
    </li>
  );
}
