import type { OptionGroup } from '../../../domain/menu/menu';
import { repeatsIn } from '../../modules/catalog/document/findings';
import { fold } from '../../platform/text/fold';
import { slug } from '../menu-file/ids';
import { makeGroup, type GroupDraft } from '../menu-file/option-groups';
import { DOLLARS, YES_NO } from './formats';
import { Origins } from './origins';
import type { Field, Format } from './yaml-field';
import { readSecondName } from './second-names';

/** A group from options.yaml. Dishes take it by naming it, or by being named here. */
export interface SharedGroup {
  key: string;
  group: OptionGroup;
  dishes: Field[];
  categories: Field[];
}

const CHOOSE: Format<{ min: number; max: number }> = {
  parse(written) {
    const text = written.toLowerCase();
    if (text === 'any') return { min: 0, max: 0 };
    const [, word, first, last] = /^(up to |at least )?(\d\d?)(?: ?(?:to|-|–) ?(\d\d?))?$/.exec(text) ?? [];
    const [low, high] = [Number(first), Number(last ?? first)];
    if (!(high >= low && high > 0) || (word && last)) return null;
    return { min: word === 'up to ' ? 0 : low, max: word === 'at least ' ? 0 : high };
  },
  expected: 'a count like 1, or any, up to 3, at least 1, or 2 to 4',
};

/** `Ketchup`, `Bacon: $2`, or settings with a name. */
function readOption(field: Field): GroupDraft['options'][number] {
  if (field.shape !== 'map') {
    const name = field.required().text();
    if (/\$ ?\d|\d\.\d\d$/.test(name)) field.fail(`To charge for "${name}", put a colon and a space before the price.`);
    return { name, priceCents: 0, soldOut: false };
  }
  const [first, second] = field.entries();
  if (first && !second && fold(first.key.text()) !== 'name') {
    return { name: first.key.required().text(), priceCents: first.value.as(DOLLARS, 0), soldOut: false };
  }
  return {
    name: field.get('name').required().text(),
    ...readSecondName(field),
    priceCents: field.get('price').as(DOLLARS, 0),
    soldOut: field.get('sold out').as(YES_NO, false),
  };
}

/** An option's id is made from its name, so no name may be there twice. */
export function readOptions(field: Field): GroupDraft['options'] {
  const options = field.items().map(readOption);
  if (repeatsIn(options, ({ name }) => name).length > 0) field.fail('An option is listed twice.');
  return options;
}

export function readSharedGroups(root: Field, origins: Origins): SharedGroup[] {
  return root.items().map((field) => {
    const name = field.get('name').required().text();
    const options = field.get('options').required();
    const draft: GroupDraft = {
      name: field.get('title').text() || name,
      ...readSecondName(field),
      control: field.get('quantities').as(YES_NO, false) ? 'stepper' : 'toggle',
      ...field.get('choose').as(CHOOSE, { min: 0, max: 0 }),
      options: readOptions(options),
    };
    return {
      key: fold(name),
      group: origins.note(makeGroup(slug(name), draft), field, { options }),
      dishes: field.get('dishes').items(),
      categories: field.get('categories').items(),
    };
  });
}
