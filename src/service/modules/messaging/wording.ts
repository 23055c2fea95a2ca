import { createIntl } from '@formatjs/intl';
import { CHINESE, ENGLISH } from './catalogs';

export type Say = (id: keyof typeof ENGLISH, values?: Record<string, string | number>) => string;

const INTL = {
  en: createIntl({ locale: 'en', messages: ENGLISH }),
  zh: createIntl({ locale: 'zh-CN', messages: CHINESE }),
};

/** English, unless the language is `zh-CN`. */
export function wording(language: string): Say {
  const intl = language === 'zh-CN' ? INTL.zh : INTL.en;
  return (id, values) => intl.formatMessage({ id }, values);
}
