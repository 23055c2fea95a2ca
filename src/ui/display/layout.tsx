import type { FormHTMLAttributes, ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './layout.module.css';

interface BoxProps extends FormHTMLAttributes<HTMLElement> {
  as?: 'div' | 'section' | 'article' | 'aside' | 'header' | 'footer' | 'form' | 'fieldset' | 'ul' | 'ol' | 'li';
  /** In px, in steps of 4. */
  gap?: number;
}

interface RowProps extends BoxProps {
  justify?: 'start' | 'center' | 'end' | 'space-between';
  align?: 'start' | 'center' | 'end' | 'baseline';
  wrap?: boolean;
}

/** Children one under another, 16 px apart by default. */
export function Stack({ as: Element = 'div', gap, className, style, ...native }: BoxProps): ReactNode {
  return <Element {...native} className={classNames(styles.stack, className)} style={{ gap, ...style }} />;
}

/** A stack on a bordered surface. */
export function Card({ className, ...props }: BoxProps): ReactNode {
  return <Stack {...props} className={classNames(styles.card, className)} />;
}

/** Children side by side, 12 px apart by default. */
export function Row({ justify, align, wrap, className, ...props }: RowProps): ReactNode {
  const style = { justifyContent: justify, alignItems: align, flexWrap: wrap ? 'wrap' : undefined } as const;
  return <Stack {...props} className={classNames(styles.row, className)} style={style} />;
}

/** Equal columns that stack when narrow, for fields that belong together. */
export function Columns({ className, ...props }: BoxProps): ReactNode {
  return <Stack {...props} className={classNames(styles.columns, className)} />;
}

/** A paragraph of secondary text. */
export function Muted({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.muted}>{children}</p>;
}
