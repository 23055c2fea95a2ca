import { Award, Check, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card, Muted } from '../../../ui/display/layout';
import { List, ListRow } from '../../../ui/display/list';
import { ProgressBar } from '../../../ui/feedback/progress-bar';
import { Tag } from '../../../ui/display/tag';
import { fetchLoyalty, type Loyalty } from '../../api/loyalty/rewards';
import { AccountPage } from '../../blocks/forms/account-page';
import { NothingYet } from '../../blocks/async/nothing-yet';
import { QueryView } from '../../blocks/async/query-view';
import { useQuery } from '../../blocks/async/use-query';
import accountText from '../../i18n/en/account.json';
import rewardsText from '../../i18n/en/rewards.json';
import { useText } from '../../i18n/use-text';
import { Face, FacePageSkeleton } from './face';
import styles from './rewards.module.css';

function Levels({ lifetimePoints, levels }: Loyalty): ReactNode {
  const t = useText(rewardsText);
  const current = levels.findLast(({ threshold }) => threshold <= lifetimePoints);
  const next = levels.find(({ threshold }) => threshold > lifetimePoints);
  const goal = next
    ? t('rewards.toNext', { count: next.threshold - lifetimePoints, level: next.name })
    : t('rewards.top');
  if (levels.length === 0) return <NothingYet icon={<Award />}>{t('rewards.noLevels')}</NothingYet>;
  return (
    <>
      <div className={styles.grid}>
        <Face icon={<Award />} label={t('rewards.level')} value={current?.name ?? t('rewards.member')} />
        <Card gap={12}>
          <b>{goal}</b>
          <ProgressBar label={goal} value={lifetimePoints} max={next?.threshold ?? 0} />
          <Muted>{t('rewards.lifetime', { count: lifetimePoints })}</Muted>
        </Card>
      </div>
      <List>
        {levels.map((level, index) => (
          <ListRow
            key={index}
            leading={level.threshold <= lifetimePoints ? <Check /> : <Lock />}
            title={level.name}
            detail={t('rewards.points', { count: level.threshold })}
            trailing={level === current && <Tag tone="accent">{t('rewards.level')}</Tag>}
          />
        ))}
      </List>
    </>
  );
}

export function LevelPage(): ReactNode {
  return (
    <AccountPage title={useText(accountText)('account.level')}>
      <QueryView query={useQuery('', fetchLoyalty)} skeleton={<FacePageSkeleton />}>
        {(loyalty) => <Levels {...loyalty} />}
      </QueryView>
    </AccountPage>
  );
}
