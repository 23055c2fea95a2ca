/** Escape codes could redraw a terminal, and line breaks or direction marks could forge a line such as "PAID". */
export function singleLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');
}
