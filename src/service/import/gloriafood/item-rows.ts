import { groupBy } from '../../platform/group-by';
import { fold } from '../../platform/text/fold';
import type { Dropped } from './dropped';
import type { Category, Item } from './schema';

export const TITLES = [
  'Category',
  'Name',
  'Size',
  'Default Size',
  'Price',
  'Description',
  'Tags',
  'Options',
  'Order Types',
  'Served',
  'Picture',
  'Hidden',
  'ID',
] as const;

const OUR_ORDER_TYPES = ['pickup', 'delivery'];

function tagsOf({ tags, extras }: Item): string {
  const diets = tags.map((tag) => (tag === 'HOT' ? 'spicy' : tag.replaceAll('_', '-')));
  return [...diets, ...extras.menu_item_allergens_values.map(({ name }) => name)].join(', ').toLowerCase();
}

/** An item as rows of a menu file under `TITLES`, one for each size. */
export function itemRows(item: Item, category: Category, groupNames: string[], dropped: Dropped): string[][] {
  dropped.fieldsOf(item, item.name, ['description']);
  for (const size of item.sizes) dropped.fieldsOf(size, item.name);
  const listed = item.extras.menu_item_order_types;
  const orderTypes = OUR_ORDER_TYPES.filter((type) => listed.includes(type));
  if (listed.length > orderTypes.length) dropped.add('order types other than pickup and delivery', item.name);
  const isOff = item.active === false || category.active === false || (listed.length > 0 && orderTypes.length === 0);
  if (item.sizes.length === 1) dropped.add('the name of an only size', item.name);

  return (item.sizes.length > 0 ? item.sizes : [null]).map((size) => {
    const cells: Record<(typeof TITLES)[number], string> = {
      Category: category.name,
      Name: item.name,
      Size: size?.name ?? '',
      'Default Size': size && size === item.sizes.find((each) => each.default) ? 'yes' : '',
      // A size's price is added to the item's.
      Price: ((item.price + (size?.price ?? 0)) / 100).toFixed(2),
      Description: item.description,
      Tags: tagsOf(item),
      Options: groupNames.join(', '),
      'Order Types': orderTypes.length === 1 ? orderTypes.join() : '',
      Served: '',
      Picture: '',
      Hidden: isOff || size?.active === false ? 'yes' : '',
      ID: String(item.id),
    };
    return TITLES.map((title) => cells[title]);
  });
}

/** Option groups know a size by its name, so no two of an item's may be alike. */
export function distinctSizes({ name, sizes }: Item, dropped: Dropped): Item['sizes'] {
  const alike = [...groupBy(sizes, (size) => fold(size.name)).values()];
  if (alike.length < sizes.length) dropped.add('the second of two sizes of one name', name);
  return alike.map(([first]) => first);
}
