import type { ReceivedReply } from '../../../wire/call';
import { getMenuTree } from '../../../wire/catalog/menu';
import type { CachedReplies } from './cached-menu';

/** The same replies, with the menu cut off after `count` dishes. */
export function withFirstDishes(replies: CachedReplies, count: number): CachedReplies {
  let room = count;
  const tree = (replies[getMenuTree.path] as ReceivedReply<typeof getMenuTree>).flatMap((category) => {
    const dishes = category.dishes.slice(0, room);
    room -= dishes.length;
    return dishes.length > 0 ? { ...category, dishes } : [];
  });
  return { ...replies, [getMenuTree.path]: tree };
}
