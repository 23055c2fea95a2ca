import { MessageSquareText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Button } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { Card, Muted, Row } from '../../../ui/display/layout';
import { Page } from '../../../ui/display/page';
import { Tag } from '../../../ui/display/tag';
import type { Board } from '../../../wire/staff/kitchen';
import { kitchenFeedback } from '../../../wire/staff/kitchen-reports';
import { ReplyView } from '../../shell/reply-view';
import { useText } from '../../shell/text';

export function FeedbackTab({ board: { timeZone } }: { board: Board }): ReactNode {
  const t = useText();
  const intl = useIntl();
  const [page, setPage] = useState(1);
  return (
    <Page title={t('tab.feedback')}>
      <ReplyView call={kitchenFeedback} request={{ page }}>
        {({ entries, hasOlder }) => (
          <>
            {entries.length === 0 && <EmptyState icon={<MessageSquareText />}>{t('feedback.empty')}</EmptyState>}
            {entries.map(({ kind, name, contact, content, createdAt }, index) => (
              <Card key={index} as="article" gap={8}>
                <Row justify="space-between" wrap>
                  <Tag tone={kind === 'complaint' ? 'error' : 'neutral'}>{t(`feedback.${kind}`)}</Tag>
                  <Muted>{intl.formatDate(createdAt, { timeZone, dateStyle: 'medium', timeStyle: 'short' })}</Muted>
                </Row>
                <p dir="auto" style={{ whiteSpace: 'pre-line' }}>
                  {content}
                </p>
                <Muted>{[name, contact].filter(Boolean).join(' · ')}</Muted>
              </Card>
            ))}
            {(page > 1 || hasOlder) && (
              <Row justify="space-between">
                <Button variant="secondary" disabled={page === 1} onClick={() => setPage(page - 1)}>
                  {t('feedback.newer')}
                </Button>
                <Button variant="secondary" disabled={!hasOlder} onClick={() => setPage(page + 1)}>
                  {t('feedback.older')}
                </Button>
              </Row>
            )}
          </>
        )}
      </ReplyView>
    </Page>
  );
}
