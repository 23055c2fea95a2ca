import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/button';
import { useStorefrontIntl, useText } from '../../i18n/use-text';
import { toLocale } from '../../platform/language';
import { useStore, useStorefront } from '../../state/context';
import { languageStore } from '../../state/shell/language-store';

import footerText from '../../i18n/en/footer.json';

/** It stands out for a browser that asks for Chinese, until the customer has made a choice. */
export function LanguageButton(): ReactNode {
  const storefront = useStorefront();
  const t = useText(footerText);
  const chosen = useStorefrontIntl().locale === 'en' ? 'zh-CN' : 'en';
  const hasChosen = useStore(languageStore, (state) => state.chosen !== null);
  const isWished = !hasChosen && chosen === 'zh-CN' && toLocale(navigator.language) === chosen;
  return (
    <Button
      small
      variant={isWished ? 'primary' : 'ghost'}
      lang={chosen}
      onClick={() => languageStore(storefront).setState({ chosen })}
    >
      {t('footer.otherLanguage')}
    </Button>
  );
}
