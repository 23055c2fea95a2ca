import { ALLERGEN_WORD, allergensOfWord, isAllergenName } from './allergens';
import type { DietFilter } from './diet-filter';
import { fold } from './search-text';

export interface MenuQuery {
  /** Folded words that a dish must have. */
  words: string[];
  filter: DietFilter;
  /** Other things that a dish must not mention: "no onions". */
  without: string[];
  /** It speaks of an allergy, perhaps to nothing that we know. */
  isAboutAllergy: boolean;
}

const BEFORE =
  'no|non|none|nothing|omit|remove|hate|wont|shouldnt|not|never|without|sans|sin|zero|' +
  'avoid(?:ing)?|exclud(?:e|ing)|except|minus|hold|skip|cant|cannot|dont|doesnt|isnt';
const BEFORE_ZH = '不(?:[能可]以?)?[含要加放吃带]?有?|[没沒]有?|[别勿][加放]|[无無免忌去]';
const ALLERGY = 'all?erg[a-z]*|intoleran[a-z]*|sensitiv[a-z]*|[过過]敏|不耐受?';
const AFTER = 'free|less|safe|friendly|除外';
const JOINS = 'and|or|nor|[,/&+、和与及或跟]';
const FILLERS = `a|an|the|i|im|ive|am|is|are|my|me|we|has|have|to|of|from|for|with|that|any|but|do|does|eat|want|contains?|containing|added|severe|please|\
son|daughter|kids?|child|wife|husband|friend|someone|only|anything|something|\
foods?|dish(?:es)?|options?|items?|meals?|menu|diet|products?|我们?|对|對|的菜?|有|请|菜品|食物`;

type Test = (token?: string) => boolean;

function oneOf(words: string): Test {
  const pattern = new RegExp(`^(?:${words})$`);
  return (token = '') => pattern.test(token);
}

const isBefore = oneOf(`${BEFORE}|${BEFORE_ZH}`);
const isAllergy = oneOf(ALLERGY);
const isAfter = oneOf(AFTER);
const isJoin = oneOf(JOINS);
const isFiller = oneOf(FILLERS);
const isDishToo = oneOf('fish|eggs?|milk|sea ?food|[鸡雞]?蛋|[鱼魚]|牛奶|海[鲜鮮]');
const isMeat = oneOf('meat|肉');

// Chinese has no spaces, so its known words are cut out of whatever surrounds them.
const KNOWN = new RegExp(
  `(${ALLERGEN_WORD}|(?<![a-z])(?:${[ALLERGY, BEFORE_ZH, AFTER, JOINS, FILLERS].join('|')})(?![a-z])|[,/&+、])|[\\s\\p{P}]`,
  'u',
);

/** Other ways to say it, and the last word while it is being typed. */
const REWRITES: [RegExp, string][] = [
  [/\bgf\b|\bco?eliacs?\b/g, 'gluten free'],
  [/\bno\.? ?(?=\d)/g, ''],
  [/\blow(?=[ -](?:gluten|lactose|dairy))/g, 'no'],
  [/\bdf\b/g, 'dairy free'],
  [
    /\bw\/o(?:ut)?\b|\bwith out\b|\bfree (?:of|from)\b|\b(?:anything|all) but\b|\bleave out\b|\bother than\b|(?<=^|\s)-(?=\p{L})/gu,
    ' without ',
  ],
  [/\b(nut|peanut|gluten|wheat|dairy|lactose|milk|egg|soy|sesame|fish|shellfish|meat)s?(free|less)\b/g, '$1 $2'],
  [/\bnon?(dairy|gluten|nuts?)\b/g, 'no $1'],
  [/\bmakes? \w+ (?:ill|sick)\b|\ball?er$/g, 'allergy'],
  [/(?<=[a-z][ -])fre$/, 'free'],
];

function tokensOf(folded: string): string[] {
  const text = REWRITES.reduce((each, [from, to]) => each.replace(from, to), folded);
  // A script's end is a word's end: "peanut过敏".
  return text
    .replace(/(?<=[a-z])(?=\p{sc=Han})|(?<=\p{sc=Han})(?=[a-z])/gu, ' ')
    .split(KNOWN)
    .filter(Boolean);
}

const isAllergen: Test = (token = '') => allergensOfWord(token).length > 0;
const isCue: Test = (token) => isBefore(token) || isAfter(token) || isAllergy(token);
const isPlain: Test = (token) => !!token && !isCue(token) && !isJoin(token) && !isFiller(token) && !isAllergen(token);

/** In "no gluten fish tacos" the fish is wanted, and in "shrimp, gluten free" the shrimp. */
function continuesList(token: string, join: string, step: 1 | -1, next?: string): boolean {
  if (isAllergenName(token)) return !!join || (step === 1 ? !isPlain(next) : token !== 'fish');
  if (isAllergen(token)) return !!join && (step === 1 || join !== ',');
  return step === 1 && !!join && join !== ',';
}

/** The places of what the cue at `start` denies, reading one way: the next thing, and the rest of its list. */
function listFrom(tokens: string[], start: number, step: 1 | -1): number[] {
  const places: number[] = [];
  let join = '';
  for (let place = start + step; ; place += step) {
    const token = tokens[place];
    if (!token || isCue(token)) return places;
    if (isJoin(token)) join = token;
    else if (isFiller(token)) {
      if (places.length > 0 && !join) return places;
    } else {
      if (places.length > 0 && !continuesList(token, join, step, tokens[place + 1])) return places;
      places.push(place);
      join = '';
    }
  }
}

function deniedBy(tokens: string[], place: number): number[] {
  const token = tokens[place];
  if (isBefore(token)) return listFrom(tokens, place, 1);
  const behind = listFrom(tokens, place, -1);
  if (isAfter(token)) return tokens[place + 1] === 'range' ? [] : behind;
  if (!isAllergy(token)) return [];
  const ahead = listFrom(tokens, place, 1);
  const hasAllergen = (places: number[]): boolean => places.some((each) => isAllergen(tokens[each]));
  if (!hasAllergen(behind))
    return tokens[place + 1] === 'to' || behind.length === 0 || hasAllergen(ahead) ? ahead : behind;
  // With an allergen on each side, either may be meant.
  return hasAllergen(ahead) ? [...behind, ...ahead] : behind;
}

/** Tells what a search wants from what it wants absent. In doubt an allergen is avoided, never sought. */
export function parseMenuQuery(query: string): MenuQuery {
  const folded = fold(query);
  const tokens = tokensOf(folded);
  const places = new Set(tokens.flatMap((_, place) => deniedBy(tokens, place)));
  const isAboutAllergy = tokens.some(isAllergy);
  const hasLooseCue = tokens.some(
    (token, place) => isCue(token) && tokens[place + 1] !== 'range' && deniedBy(tokens, place).length === 0,
  );
  // "Peanuts: no", "an allergy, a bad one, to eggs".
  if (
    (isAboutAllergy || hasLooseCue) &&
    ![...places].some((place) => isAllergen(tokens[place])) &&
    tokens.some(isAllergen)
  ) {
    if (isAboutAllergy) places.clear();
    tokens.forEach((token, place) => isAllergen(token) && places.add(place));
  }
  // "No crushed peanuts", "nuts are not allowed". Beside a denial, nobody asks for a dish by these names alone.
  tokens.forEach((token, place) => {
    if (places.size > 0 && isAllergenName(token) && !isDishToo(token) && !isPlain(tokens[place + 1])) places.add(place);
  });
  if (places.size === 0 && !isAboutAllergy) return plainQuery(query);

  const denied = tokens.filter((_, place) => places.has(place));
  return {
    words: tokens.filter((token, place) => !places.has(place) && (isPlain(token) || isAllergen(token))),
    filter: { diets: denied.some(isMeat) ? ['vegetarian'] : [], avoid: [...new Set(denied.flatMap(allergensOfWord))] },
    without: denied.filter((token) => !isAllergen(token) && !isMeat(token)),
    isAboutAllergy,
  };
}

/** The search taken word for word. */
export function plainQuery(query: string): MenuQuery {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return { words, filter: { diets: [], avoid: [] }, without: [], isAboutAllergy: false };
}
