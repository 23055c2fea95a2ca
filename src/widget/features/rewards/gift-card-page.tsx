import { Gift } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatCents } from '../../../domain/pricing/money';
import { Card, Muted } from '../../../ui/display/layout';
import { fetchGiftBalance } from '../../api/loyalty/offers';
import { fetchGiftPage, redeemGiftCard } from '../../api/loyalty/rewards';
import { AccountPage } from '../../blocks/forms/account-page';
import { QueryView } from '../../blocks/async/query-view';
import { useQuery } from '../../blocks/async/use-query';
import accountText from '../../i18n/en/account.json';
import rewardsText from '../../i18n/en/rewards.json';
import { useText } from '../../i18n/use-text';
import { useStorefront } from '../../state/context';
import { showToast } from '../../state/shell/feedback-store';
import { useSettings } from '../../state/menu/merchant-store';
import { Face, FACE_SKELETON } from './face';
import { LedgerList } from './ledger-list';
import { RedeemForm } from './redeem-form';
import styles from './rewards.module.css';

export function GiftCardPage(): ReactNode {
  const t = useText(rewardsText);
  const storefront = useStorefront();
  const { allowsRedemption } = useSettings();
  const balance = useQuery('', fetchGiftBalance);
  const [tryCount, setTryCount] = useState(0);
  const [code, setCode] = useState('');

  async function redeem(typed: string): Promise<undefined> {
    // A try that got no answer may still have added the card.
    await redeemGiftCard(storefront.client, typed).finally(() => {
      balance.reload();
      setTryCount(tryCount + 1);
    });
    showToast(storefront, { tone: 'success', text: t('rewards.giftAdded') });
  }

  return (
    <AccountPage title={useText(accountText)('account.giftCards')}>
      <div className={styles.grid}>
        <QueryView query={balance} skeleton={FACE_SKELETON}>
          {(cents) => <Face icon={<Gift />} label={t('rewards.giftBalance')} value={formatCents(cents)} />}
        </QueryView>
        <Card gap={8}>
          <RedeemForm
            label={t('rewards.giftCode')}
            action={t('rewards.redeem')}
            code={code}
            onType={setCode}
            onCode={redeem}
          />
          {allowsRedemption && <Muted>{t('rewards.giftHint')}</Muted>}
        </Card>
      </div>
      <LedgerList key={tryCount} fetchPage={fetchGiftPage} format={formatCents} />
    </AccountPage>
  );
}
