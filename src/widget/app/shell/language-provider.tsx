import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { RawIntlProvider, type IntlShape } from 'react-intl';
import { createStorefrontIntl, type Catalog } from '../../i18n/intl';
import { loadChunk } from '../../platform/chunks';
import { pageLocale } from '../../platform/language';
import { useStore, useStorefront } from '../../state/context';
import { reportProblem } from '../../state/shell/report';
import { languageStore } from '../../state/shell/language-store';
import { configStore } from '../../state/storefront';

import plainText from '../../i18n/plain/en.json';

function onMessageError(error: Error): void {
  if (import.meta.env.MODE === 'test') throw error;
  console.warn(`order-storefront: ${error.message}`);
}

/** Shows English until the Chinese texts have arrived, and if they cannot. */
export function LanguageProvider({ children }: { children: ReactNode }): ReactNode {
  const storefront = useStorefront();
  const chosen = useStore(languageStore, (state) => state.chosen);
  const configured = useStore(configStore, (state) => state.locale);
  const overrides = useStore(configStore, (state) => state.messages);
  const isPlain = useStore(configStore, (state) => state.wording === 'plain');
  const wantsChinese = (chosen ?? configured ?? pageLocale()) === 'zh-CN';
  const [chinese, setChinese] = useState<Catalog>();

  useEffect(() => {
    if (!wantsChinese) return;
    loadChunk(() => import('../../i18n/zh-CN/catalog')).then(
      ({ catalog }) => setChinese(catalog),
      (error: Error) => reportProblem(storefront, 'chunk', error.message),
    );
  }, [wantsChinese, storefront]);

  const intl = useMemo(() => {
    const catalog = wantsChinese ? chinese : undefined;
    return createStorefrontIntl(
      catalog ? 'zh-CN' : 'en',
      { ...(isPlain && plainText), ...catalog, ...overrides },
      onMessageError,
    );
  }, [wantsChinese, chinese, isPlain, overrides]);

  return <RawIntlProvider value={intl as unknown as IntlShape}>{children}</RawIntlProvider>;
}
