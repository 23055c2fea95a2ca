import { groupBy } from '../../platform/group-by';
import { sha256 } from '../../platform/secrets';
import { fold } from '../../platform/text/fold';

export function shortHash(text: string): string {
  return Buffer.from(sha256(text), 'base64url').toString('hex', 0, 4);
}

/** A readable id of at most 40 ASCII characters. A hash stands in for whatever does not fit. */
export function slug(text: string): string {
  const whole = fold(text).replaceAll(' ', '-');
  if (/^[a-z0-9-]{1,40}$/.test(whole)) return whole;
  const readable = whole.replace(/[^a-z0-9]+/g, '-').slice(0, 30);
  return `${readable}-${shortHash(whole || text)}`.replace(/-+/g, '-').replace(/^-/, '');
}

/**
 * Gives each item the first of its candidate ids that no other item could claim, so that order never matters. Only
 * items alike in every candidate are numbered.
 */
export function withIds<T>(items: readonly T[], candidatesOf: (item: T) => string[]): (T & { id: string })[] {
  const listed = items.map((item) => ({ item, candidates: candidatesOf(item) }));
  const claims = groupBy(
    listed.flatMap(({ candidates }) => [...new Set(candidates)]),
    (id) => id,
  );
  return listed.map(({ item, candidates }, index) => ({
    ...item,
    id: candidates.find((id) => claims.get(id)?.length === 1) ?? `${candidates.at(-1)}_${index}`,
  }));
}
