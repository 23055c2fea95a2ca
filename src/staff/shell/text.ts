import { useIntl, type MessageFormatElement } from 'react-intl';
import { nameIn, type Named } from '../../domain/menu/names';
import { CODE } from '../../wire/envelope';
import english from '../i18n/en/kitchen.json';
import chinese from '../i18n/zh-CN/kitchen.json';
import type { Locale } from '../kitchen/kitchen';
import { CallError } from './send-call';

export type TextId = keyof typeof english;
export type Translate = (id: TextId, values?: Record<string, string | number>) => string;

type Messages = Record<string, MessageFormatElement[]>;

/** The build parses messages that have placeholders, and leaves the others as strings. */
function parsed(catalog: Record<TextId, unknown>): Messages {
  const entries = Object.entries(catalog);
  return Object.fromEntries(
    entries.map(([id, value]) => [id, typeof value === 'string' ? [{ type: 0, value }] : value]),
  ) as Messages;
}

export const MESSAGES: Record<Locale, Messages> = { en: parsed(english), 'zh-CN': parsed(chinese) };

export function useText(): Translate {
  const intl = useIntl();
  return (id, values) => intl.formatMessage({ id }, values);
}

/** Gives the names of anything on the menu, with this screen's language first. */
export function useName(): (named: Named) => string {
  const { locale } = useIntl();
  return (named) => nameIn(named, locale);
}

export function errorText(t: Translate, error: unknown): string {
  if (!(error instanceof CallError) || error.code === null) return t('error.offline');
  return error.code === CODE.tooManyRequests ? t('error.tooMany') : error.message;
}
