// People paste and type more forms than the patterns allow, so each value is normalised before it is checked.

/** Full-width digits and letters, as Chinese keyboards type them, become ASCII. Invisible marks from pasting go. */
export function toAscii(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
}

export function normalisePhone(text: string): string {
  return toAscii(text).replace(/[\s.\-\u2010-\u2015()[\]+]/g, '');
}

export function isPhone(text: string): boolean {
  return /^1?\d{10,12}$/.test(normalisePhone(text));
}

/** One spelling per number, for comparing: a US number loses its leading 1. */
export function phoneKey(text: string): string {
  return normalisePhone(text).replace(/^1(?=\d{10}$)/, '');
}

export function normaliseEmail(text: string): string {
  return toAscii(text).toLowerCase();
}

export function isEmail(text: string): boolean {
  const email = normaliseEmail(text);
  return email.length <= 254 && /^[^\s\p{Cc}@<>(),;:"\\]+@(?:[\p{L}\p{N}-]+\.)+\p{L}[\p{L}\p{N}-]+$/u.test(email);
}

export function isDigits(text: string): boolean {
  return /^\d+$/.test(toAscii(text));
}
