import { Footprints } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { EmptyState } from '../../../ui/feedback/empty-state';
import { Card, Muted, Row, Stack } from '../../../ui/display/layout';
import { Page } from '../../../ui/display/page';
import { ProgressBar } from '../../../ui/feedback/progress-bar';
import { SegmentedControl } from '../../../ui/controls/segmented-control';
import type { ReceivedReply } from '../../../wire/call';
import { kitchenVisits, MAX_VISIT_DAYS } from '../../../wire/staff/kitchen-rewards';
import { ReplyView } from '../../shell/reply-view';
import { useText } from '../../shell/text';

const PERIODS = [1, 7, 30, MAX_VISIT_DAYS];

function Sources({ sources, otherCount }: ReceivedReply<typeof kitchenVisits>): ReactNode {
  const t = useText();
  const intl = useIntl();
  const rows = sources.map(({ source, count }) => ({ name: source || t('visits.untagged'), count }));
  if (otherCount > 0) rows.push({ name: t('visits.other'), count: otherCount });
  const total = rows.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return <EmptyState icon={<Footprints />}>{t('visits.empty')}</EmptyState>;
  return (
    <Card>
      <h3>{t('visits.total', { count: total })}</h3>
      <Stack as="ul">
        {rows.map(({ name, count }, index) => (
          <Stack key={index} as="li" gap={4}>
            <Row justify="space-between">
              <span>{name}</span> <b>{intl.formatNumber(count)}</b>
            </Row>
            <ProgressBar label={name} value={count} max={total} />
          </Stack>
        ))}
      </Stack>
    </Card>
  );
}

export function VisitsTab(): ReactNode {
  const t = useText();
  const [days, setDays] = useState('7');
  const options = PERIODS.map((count) => ({ value: String(count), label: t('visits.days', { count }) }));
  return (
    <Page title={t('tab.visits')}>
      <SegmentedControl fullWidth label={t('visits.period')} options={options} value={days} onChange={setDays} />
      <ReplyView call={kitchenVisits} request={{ days: Number(days) }}>
        {(reply) => <Sources {...reply} />}
      </ReplyView>
      <Muted>{t('visits.hint')}</Muted>
    </Page>
  );
}
