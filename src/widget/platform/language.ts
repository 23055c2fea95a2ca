export type Locale = 'en' | 'zh-CN';

/** Takes `zh_CN`, `zh-Hans` and `en-US` alike. Null for a language that we do not have. */
export function toLocale(tag: string | null | undefined): Locale | null {
  const language = tag?.trim().toLowerCase().split(/[-_]/)[0];
  if (language === 'zh') return 'zh-CN';
  return language === 'en' ? 'en' : null;
}

function languageCookie(): string | undefined {
  try {
    return /(?:^|;\s*)DefaultLanguage=([^;]*)/.exec(document.cookie)?.[1];
  } catch {
    // A sandboxed frame throws on reading cookies.
    return undefined;
  }
}

/** The language that the page around us asks for. */
export function pageLocale(): Locale {
  return toLocale(languageCookie()) ?? toLocale(document.documentElement.lang) ?? toLocale(navigator.language) ?? 'en';
}
