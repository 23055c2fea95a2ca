/** Each group is one word: its first spelling stands for the rest. */
const DIRECTIONS = 'n north,s south,e east,w west,ne northeast,nw northwest,se southeast,sw southwest';
const STREET_KINDS =
  'st street str saint,ave avenue av,blvd boulevard,rd road,dr drive,ln lane,pl place,ct court,ter terrace terr,' +
  'pkwy parkway pky,hwy highway,sq square,cir circle,plz plaza,expy expressway,tpke turnpike,trl trail,aly alley';
const OTHERS = 'broadway bway,fort ft,mount mt,center ctr,heights hts,route rte rt';

const groupsOf = (list: string): string[][] => list.split(',').map((group) => group.split(' '));
const GROUPS = groupsOf([DIRECTIONS, STREET_KINDS, OTHERS].join());
const GROUP_OF = new Map(GROUPS.flatMap((group) => group.map((spelling) => [spelling, group])));
const QUALIFIERS = new Set(groupsOf(`${DIRECTIONS},${STREET_KINDS}`).map(([word]) => word));

const ORDINALS = (
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth ' +
  'fifteenth sixteenth seventeenth eighteenth nineteenth'
).split(' ');
const TENS = 'twent thirt fort fift sixt sevent eight ninet'.split(' ');

/** `first` to `ninetyninth`, by number. */
const SPELLED = new Map<string, string>([
  ...ORDINALS.map((word, index): [string, string] => [String(index + 1), word]),
  ...TENS.flatMap((stem, index) =>
    ['ieth', ...ORDINALS.slice(0, 9).map((unit) => `y${unit}`)].map((ending, unit): [string, string] => [
      `${index + 2}${unit}`,
      stem + ending,
    ]),
  ),
]);
const NUMBER_OF = new Map([...SPELLED].map(([number, word]) => [word, number]));
const TENS_AND_MORE = new RegExp(
  `\\b((?:${TENS.join('|')})y) (?=${ORDINALS.slice(0, 9)
    .map((word) => word.slice(0, 3))
    .join('|')})`,
  'g',
);

/** The words of a street or a town, each in one spelling: `West Forty-Third Street` and `w 43rd st.` give the same. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/\b([nsew])(?=\d)/g, '$1 ')
    .replace(/\bn y\b/, 'ny')
    .replace(/\bnyc\b/, 'new york')
    .replace(TENS_AND_MORE, '$1');
  return plain
    .split(' ')
    .filter(Boolean)
    .map((word) => NUMBER_OF.get(word) ?? GROUP_OF.get(word)?.[0] ?? word.replace(/^(\d+)(?:st|nd|rd|th)$/, '$1'));
}

/** Whether a half-typed word could become this one, in any of its spellings. */
export function couldBecome(typed: string, word: string): boolean {
  const spellings = GROUP_OF.get(word) ?? [word, SPELLED.get(word) ?? ''];
  return spellings.some((spelling) => spelling.startsWith(typed)) || typed.replace(/(?<=\d)[snrt]$/, '') === word;
}

/** A direction or a kind of street: what makes Park Avenue South another street than Park Avenue. */
export function isQualifier(word: string): boolean {
  return QUALIFIERS.has(word);
}
