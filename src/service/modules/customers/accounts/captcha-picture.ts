import type { Context } from '../../../context';
import { captchaBytes, captchaDigits } from './captcha';

/** The digits 0 to 9 as pen strokes in a box of 20 by 32, so that the machine needs no font. */
const STROKES = [
  'M10 1C-2 1-2 31 10 31S22 1 10 1',
  'M4 8L12 1V31',
  'M2 8C3-3 22 0 17 12L2 31H19',
  'M2 4C16-5 24 13 8 15C26 16 18 38 1 28',
  'M14 31V1L1 22H20',
  'M18 1H5L3 14C24 7 24 39 1 29',
  'M16 2C0-2-3 31 10 31C23 31 22 8 2 18',
  'M1 1H19L7 31',
  'M10 15C-2 10 2 1 10 1S22 10 10 15C-4 20 1 31 10 31S24 20 10 15',
  'M4 30C20 34 23 1 10 1C-3 1-2 24 18 14',
];

/** A PNG, because an SVG's source would spell the answer. One id always gives the same picture. */
export async function captchaPicture(context: Context, id: string): Promise<Buffer> {
  const noise = (await captchaBytes(context, id, 'drawing')).values();
  const between = (min: number, max: number): number => min + ((noise.next().value ?? 0) / 255) * (max - min);
  const digits = Array.from(await captchaDigits(context, id), (digit, index) => {
    const place = `translate(${14 + index * 27 + between(-2, 2)} ${between(7, 17)})`;
    const bend = `rotate(${between(-18, 18)} 10 16) skewX(${between(-10, 10)})`;
    return `<path d="${STROKES[Number(digit)]}" transform="${place} ${bend}" stroke-width="${between(2.4, 3.4)}"/>`;
  });
  const height = (): number => between(4, 52);
  const scribbles = [1, 2, 3].map(() => `<path d="M0 ${height()}C50 ${height()} 110 ${height()} 160 ${height()}"/>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="112" viewBox="0 0 160 56">
    <rect width="160" height="56" fill="#f3efe6"/>
    <g fill="none" stroke="#2b3a33" stroke-linecap="round" stroke-linejoin="round">${digits.join('')}${scribbles.join('')}</g>
  </svg>`;
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).png().toBuffer();
}
