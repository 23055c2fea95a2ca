import type { MenuOption, OptionGroup } from '../../../domain/menu/menu';
import { shortHash, slug, withIds } from './ids';

export type GroupDraft = Omit<OptionGroup, 'id' | 'options'> & { options: Omit<MenuOption, 'id'>[] };

/** Option ids come from their names and begin with the group's, so they are unique in the menu. */
export function makeGroup(id: string, draft: GroupDraft): OptionGroup {
  const options = withIds(draft.options, ({ name, priceCents }) =>
    [slug(name), shortHash(name), shortHash(`${name} ${priceCents}`)].map((own) => `${id}.${own}`),
  );
  return { ...draft, id, options };
}
