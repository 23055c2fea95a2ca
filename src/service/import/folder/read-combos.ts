import type { OptionGroup } from '../../../domain/menu';
import { makeGroup, type GroupDraft } from '../menu-file/option-groups';
import { groupBy } from '../../platform/group-by';
import { slug } from '../menu-file/ids';
import { fold } from '../../platform/text/fold';
import { COUNT, DOLLARS, YES_NO } from './formats';
import type { Pictures } from './pictures';
import { checkOptions, readOption } from './read-options';
import { readWeek } from './read-schedule';
import { COMBO_CATEGORY_ID, type MenuItem } from '../../modules/catalog/restaurant-menu';
import type { Field } from './yaml-field';

function readPart(field: Field, comboId: string, isSoldOut: (name: string) => boolean): OptionGroup {
  const [choose, options] = [field.get('choose'), field.get('options').required()];
  const count = choose.as(COUNT, 1);
  if (count < 1 || count > 99) choose.fail('Write a count from 1 to 99.');
  const draft: GroupDraft = {
    name: field.get('name').required().text(),
    control: count > 1 ? 'stepper' : 'toggle',
    min: count,
    max: count,
    options: options
      .items()
      .map(readOption)
      .map((option) => ({ ...option, soldOut: option.soldOut || isSoldOut(option.name) })),
  };
  checkOptions(options, draft);
  return makeGroup(`${comboId}__${slug(draft.name)}`, draft);
}

export function readCombos(root: Field, dishes: MenuItem[], pictures: Pictures): MenuItem[] {
  const dishesByName = groupBy(dishes, ({ name }) => fold(name));
  const isSoldOut = (name: string): boolean => dishesByName.get(fold(name))?.every(({ soldOut }) => soldOut) ?? false;
  const ids = new Set<string>();
  return root.items().map((field) => {
    const name = field.get('name').required().text();
    const id = slug(field.get('id').text() || name);
    if (ids.has(id)) field.fail(`Two combos are named "${name}", or share an id.`);
    ids.add(id);
    const [picture, parts] = [field.get('picture'), field.get('parts')];
    const groups = parts.items().map((part) => readPart(part, id, isSoldOut));
    if (new Set(groups.map((group) => group.id)).size < groups.length) parts.fail('Two parts have the same name.');
    return {
      kind: 'combo',
      id,
      categoryId: COMBO_CATEGORY_ID,
      name,
      description: field.get('description').text(),
      priceCents: field.get('price').required().as(DOLLARS, 0),
      pictureUrl: pictures.urlOf(picture.text(), picture),
      soldOut: field.get('sold out').as(YES_NO, false),
      tags: field
        .get('tags')
        .words()
        .map((tag) => tag.text().toLowerCase()),
      hasOptions: groups.length > 0,
      groups,
      isSignature: false,
      isUpsell: false,
      servedHours: readWeek(field.get('served')),
    };
  });
}
