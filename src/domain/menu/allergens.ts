import { fold } from './search-text';

/** The nine major allergens of US law, with gluten standing for wheat. Each is also its own tag. */
export const ALLERGENS = [
  'peanuts',
  'tree nuts',
  'gluten',
  'dairy',
  'egg',
  'soy',
  'sesame',
  'fish',
  'shellfish',
] as const;

export type Allergen = (typeof ALLERGENS)[number];

const NUTS: Allergen[] = ['peanuts', 'tree nuts'];

/** What an allergen is called, then foods that always have it. A plural in -s or -es is understood. */
const WORDS: [allergens: Allergen[], names: string, foods?: string][] = [
  [['peanuts'], 'peanut|groundnut|花生[酱米油]?'],
  [
    ['tree nuts'],
    'tree[ -]?nut|树坚果',
    'almond|cashew|walnut|pecan|pistachio|hazelnut|macadamia|pine[ -]?nut|杏仁|腰果|核桃|榛子',
  ],
  [NUTS, 'nut|[坚堅]果|果仁'],
  [['gluten'], 'glutt?[ei]n|wheat|[麸麩][质質]|小[麦麥]', 'barley|rye|面筋|面粉'],
  [['dairy'], 'dairy|diary|lactose|milk|[乳奶][制製]品|乳糖|牛奶', 'cheese|butter|cream|yogh?urt|芝士|奶[酪油]?'],
  [['egg'], 'egg|[鸡雞]?蛋'],
  [['soy'], 'soya?|soybean|[大黄]豆', 'tofu|miso|edamame|豆腐|豆制品'],
  [['sesame'], 'sesame|芝麻[酱油]?', 'tahini'],
  [
    ['shellfish'],
    'shell[ -]?fish|crustacean|mollus[ck]|[贝貝][类類]?|甲壳',
    'shrimp|prawn|crab|lobster|oyster|mussel|clam|scallop|squid|[虾蝦]仁?|螃?蟹|鱿鱼',
  ],
  [['fish'], 'fish|[鱼魚]', 'salmon|tuna|cod|anchov(?:y|ie)'],
  [['fish', 'shellfish'], 'sea ?food|海[鲜鮮]'],
];

const whole = (words: string): RegExp => new RegExp(`^(?:${words})(?:e?s|类)?$`);
const TERMS = WORDS.map(([allergens, names, foods = names]) => ({ allergens, name: whole(names), food: whole(foods) }));

/** Matches each allergen word of folded text. Whole words only: an eggplant is no egg, and a coconut no nut. */
export const ALLERGEN_WORD = `(?<![a-z])(?:${WORDS.flatMap(([, ...words]) => words).join('|')})(?:e?s|类)?(?![a-z])`;
const EVERY_WORD = new RegExp(ALLERGEN_WORD, 'g');
const LOOK_ALIKES =
  /(?<=(?:coconut|oat|soy|almond|cashew|rice|nut|cocoa|apple) )(?:milk|butter|cream)|oyster(?= mushroom)|(?<=[椰豆])奶/g;

/** The allergens that one folded word stands for. "Nuts" are peanuts and tree nuts, as most people mean both. */
export function allergensOfWord(word: string): Allergen[] {
  return TERMS.find(({ name, food }) => name.test(word) || food.test(word))?.allergens ?? [];
}

/** True of "dairy", and not of "cheese". */
export function isAllergenName(word: string): boolean {
  return TERMS.some(({ name }) => name.test(word));
}

export function allergensNamedIn(text: string): Allergen[] {
  return (fold(text).replace(LOOK_ALIKES, '').match(EVERY_WORD) ?? []).flatMap(allergensOfWord);
}
