import type { ReactNode } from 'react';
import { Stack } from '../../../ui/display/layout';
import { Skeleton } from '../../../ui/feedback/skeleton';
import shellText from '../../i18n/en/shell.json';
import { useText } from '../../i18n/use-text';
import { useMerchant } from '../../state/menu/merchant-store';
import styles from './rewards.module.css';

/** The most characters that fit the card's width in large type. */
const MAX_LARGE_LENGTH = 12;

export const FACE_SKELETON = <Skeleton className={styles.blank} />;

/** For a page whose card, panel and list all come with one reply. */
export function FacePageSkeleton(): ReactNode {
  const t = useText(shellText);
  return (
    <Stack role="status" aria-label={t('shell.loading')} gap={20}>
      <div className={styles.grid}>
        {FACE_SKELETON}
        <Skeleton className={styles.blank} />
      </div>
      <Skeleton height={200} />
    </Stack>
  );
}

interface FaceProps {
  icon: ReactNode;
  label: string;
  value: string;
  children?: ReactNode;
}

/** A balance or a level, drawn as the restaurant's own card. */
export function Face({ icon, label, value, children }: FaceProps): ReactNode {
  return (
    <div className={styles.face}>
      <b>{useMerchant().name}</b>
      {icon}
      <p aria-live="polite" aria-atomic>
        {label} <strong data-long={value.length > MAX_LARGE_LENGTH}>{value}</strong> {children}
      </p>
    </div>
  );
}
