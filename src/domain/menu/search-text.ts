/** Drops case, accents and apostrophes. Đ is the one common letter on menus that Unicode does not take apart. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('đ', 'd');
}

/** What an English plural shares with its singular: `pizza` of "pizzas", `berr` of "berries". */
export function stem(word: string): string {
  return word.replace(/(?<=[a-z]{3})ies$|(?<=[a-z]{2}(?:ch|sh|[osx]))es$|(?<=[a-z]{2}[a-rt-z])s$/, '');
}
