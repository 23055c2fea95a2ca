import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../ui/controls/icon-button';
import { Row } from '../../../ui/display/layout';
import historyText from '../../i18n/en/history.json';
import { useText } from '../../i18n/use-text';

interface PagerProps {
  page: number;
  pageCount: number;
  newerLabel: string;
  olderLabel: string;
  onChange: (page: number) => void;
}

/** For a list that runs from newest to oldest. A single page needs none. */
export function Pager({ page, pageCount, newerLabel, olderLabel, onChange }: PagerProps): ReactNode {
  const t = useText(historyText);
  if (pageCount <= 1) return null;
  return (
    <Row justify="center">
      <IconButton label={newerLabel} disabled={page === 1} onClick={() => onChange(page - 1)}>
        <ChevronLeft />
      </IconButton>
      {t('orders.page', { page, pageCount })}
      <IconButton label={olderLabel} disabled={page >= pageCount} onClick={() => onChange(page + 1)}>
        <ChevronRight />
      </IconButton>
    </Row>
  );
}
