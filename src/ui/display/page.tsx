import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from '../class-names';
import { IconButton } from '../controls/icon-button';
import styles from './page.module.css';

interface PageProps {
  title: ReactNode;
  subtitle?: ReactNode;
  back?: { label: string; onClick: () => void };
  /** Sits at the end of the title's row. */
  action?: ReactNode;
  /** Centred columns of 480, 720 (the default) and 1120 px; `full` fills a layout that has its own margins. */
  width?: 'narrow' | 'medium' | 'wide' | 'full';
  className?: string;
  children?: ReactNode;
}

/** The title is an h2, as the host page has the h1, and can take the focus after a navigation. */
export function Page({ title, subtitle, back, action, width, className, children }: PageProps): ReactNode {
  return (
    <div data-width={width} className={classNames(styles.page, className)}>
      <div className={styles.header}>
        {back && (
          <IconButton label={back.label} className={styles.back} onClick={back.onClick}>
            <ArrowLeft />
          </IconButton>
        )}
        <h2 tabIndex={-1}>{title}</h2>
        {action}
        {subtitle && <p>{subtitle}</p>}
      </div>
      {children}
    </div>
  );
}
