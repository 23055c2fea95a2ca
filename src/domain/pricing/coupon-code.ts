import { toAscii } from '../customer/typed-input';

/** Equal for two spellings of one code: case, accents and a keyboard's full-width letters do not matter. */
export function couponKey(code: string): string {
  return toAscii(code)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toUpperCase();
}
