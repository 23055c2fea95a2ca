import type { ReactNode } from 'react';
import { useNavigate } from '../../blocks/navigation/use-navigate';
import footerText from '../../i18n/en/footer.json';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import { useStore, useStorefront } from '../../state/context';
import { feedbackStore, showToast } from '../../state/shell/feedback-store';
import { languageStore } from '../../state/shell/language-store';
import { merchantStore } from '../../state/menu/merchant-store';
import styles from './footer.module.css';

/** The menu has its language switch at the top. */
export function Footer({ hasLanguage }: { hasLanguage: boolean }): ReactNode {
  const storefront = useStorefront();
  const t = useText(footerText);
  const go = useNavigate();
  const chosen = useStorefrontIntl().locale === 'en' ? 'zh-CN' : 'en';
  // With no restaurant, every route leads back to the same notice.
  const hasPages = useStore(merchantStore, ({ merchant, status }) => merchant !== null && status !== 'missing');
  // A screen that is still loading would push it down in plain sight.
  const isLoading = useStore(feedbackStore, (state) => state.skeletonCount > 0);

  return (
    <div className={styles.footer} style={isLoading ? { opacity: 0 } : undefined}>
      {hasLanguage && (
        <button type="button" lang={chosen} onClick={() => languageStore(storefront).setState({ chosen })}>
          {t('footer.otherLanguage')}
        </button>
      )}
      <button type="button" onClick={() => showToast(storefront, { tone: 'info', text: t('footer.bookmarkHint') })}>
        {t('footer.bookmark')}
      </button>
      {hasPages && (
        <>
          <button type="button" onClick={() => go('/feedback')}>
            {t('footer.feedback')}
          </button>
          <button type="button" onClick={() => go('/userAgreement')}>
            {t('footer.agreement')}
          </button>
        </>
      )}
    </div>
  );
}
