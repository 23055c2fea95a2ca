import { analyse } from 'chardet';
import { at, Unreadable, type Report } from './report';

const OTHER_SCRIPTS = /^(GB|Big5|Shift|EUC|KOI|ISO-8859-[5-8]|windows-(125[1356]|874))/;

function decode(bytes: Uint8Array, encoding: string): string | null {
  try {
    // Without `stream`, some Node versions read windows-1252 as Latin-1 and lose € and curly quotes.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return null;
  }
}

function unicodeEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 2000);
  const zeros = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(0) + zeros(1) <= head.length / 10) return 'utf-8';
  return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
}

function count(text: string | null, pattern: RegExp): number {
  return text?.match(pattern)?.length ?? 0;
}

/** Likeliest first. Western text has lone accents, which give statistics too little to go on. */
function legacyEncodings(bytes: Uint8Array): string[] {
  const sample = bytes.subarray(0, 100_000);
  const raw = Buffer.from(sample).toString('latin1');
  const plausible = (encoding: string): number =>
    count(decode(sample, encoding), /[a-z][à-öø-ÿœ’]|(?<![a-z])[À-Ü][a-z]|[A-Z][À-Ü][A-Z]|\d\s?€|[€£]\s?\d| [–—] /g);
  const western = ['windows-1252', 'macintosh'].sort((a, b) => plausible(b) - plausible(a));
  if (count(raw, /[\x80-\xff](?=.?[\x80-\xff])/g) < count(raw, /[\x80-\xff]/g) * 0.4) return western;
  const guesses = analyse(sample).filter(({ name }) => OTHER_SCRIPTS.test(name));
  const best = guesses[0]?.confidence ?? 0;
  const sure = guesses.filter(({ confidence }) => confidence > 10 && confidence === best).map(({ name }) => name);
  // A short list of dishes seldom gives a sure guess; then the commonest encoding that fits is taken.
  const pairs = raw.match(/[\x81-\xff]./gs) ?? [];
  // Everyday GB characters are two high bytes; many of Big5's end in an ASCII byte.
  const isBig5 = pairs.filter((pair) => /^[\xa4-\xf9][@-~]/.test(pair)).length > pairs.length / 10;
  return [...sure, ...(isBig5 ? ['big5'] : []), 'gb18030', 'shift_jis', ...western];
}

/** The text of a file, with `\n` ending every line. A guessed encoding is reported. */
export function decodeText(bytes: Uint8Array, file: string, report: Report): string {
  let text = decode(bytes, unicodeEncoding(bytes));
  for (const encoding of text === null ? legacyEncodings(bytes) : []) {
    text = decode(bytes, encoding);
    if (text === null) continue;
    const advice = 'If letters look wrong, save it as UTF-8.';
    report.warnings.push(at({ file, line: null }, `It is not UTF-8, and was read as ${encoding}. ${advice}`));
    break;
  }
  if (text === null || text.includes('\0')) throw new Unreadable('It is not readable text. Save it as UTF-8.');
  return text.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n');
}
