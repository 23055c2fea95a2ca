import { createIntl } from '@formatjs/intl';
import type { Context } from '../../context';
import { CHINESE, ENGLISH } from './catalogs';

export type Say = (id: keyof typeof ENGLISH, values?: Record<string, string | number>) => string;

/** English, unless the language is `zh-CN`. */
export function wording({ memo, post }: Context, language: string): Say {
  const [locale, messages] = language === 'zh-CN' ? [language, CHINESE] : ['en', ENGLISH];
  const intl = memo.of(post, locale, () => createIntl({ locale, messages }));
  return (id, values) => intl.formatMessage({ id }, values);
}
