/** Anything on a menu: a dish, a combo, a category, a size, a group or an option. */
export interface Named {
  /** A dish's ends with its second name, for readers that know of one name only. */
  name: string;
  /** The same in another language. */
  secondName?: string;
  /** What a dish is called out by: `12`, `A3`. */
  number?: string;
}

/** Only the names, to copy into a line or a reply. Those that are empty are left out. */
export function namesOf({ name, secondName, number }: Named): Named {
  return { name, ...(secondName && { secondName }), ...(number && { number }) };
}

export function firstName({ name, secondName }: Named): string {
  return secondName && name.endsWith(` ${secondName}`) ? name.slice(0, -secondName.length - 1) : name;
}

/** A menu does not say what language a name is in, so its script decides. */
function isReadable(text: string, language: string): boolean {
  return language.startsWith('zh') ? /\p{sc=Han}/u.test(text) : !/(?!\p{sc=Latin})\p{L}/u.test(text);
}

/** The name in the reader's language, then the other, which may be empty. */
export function namesIn(named: Named, language: string): [own: string, other: string] {
  const [first, second = ''] = [firstName(named), named.secondName];
  return second && isReadable(second, language) && !isReadable(first, language) ? [second, first] : [first, second];
}

/** `12. 宫保鸡丁 Kung Pao Chicken` */
export function nameIn(named: Named, language: string): string {
  return `${named.number ? `${named.number}. ` : ''}${namesIn(named, language).join(' ')}`.trim();
}
