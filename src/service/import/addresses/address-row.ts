import { quoted } from '../menu-file/report';
import { splitHouseNumber, type KnownAddress } from '../../modules/catalog/known-address';
import { stateCode } from '../../modules/fulfilment/geocoder/states';

/** Our own names first, then OpenAddresses' and those that spreadsheets commonly have. */
const HEADERS = {
  street: ['street', 'streetname', 'address', 'streetaddress', 'address1', 'addressline1'],
  number: ['number', 'housenumber', 'streetnumber'],
  city: ['city', 'town', 'locality'],
  state: ['state', 'region'],
  zip: ['zip', 'postcode', 'zipcode', 'postalcode'],
  lat: ['lat', 'latitude', 'y'],
  lon: ['lon', 'lng', 'long', 'longitude', 'x'],
};
const MAX_CELL_LENGTH = 80;

/** Each field's place in a row; -1 when the file lacks it. */
export type Columns = Record<keyof typeof HEADERS, number>;

/** Null unless the cells are a header with a street and a position. */
export function readHeader(cells: string[]): Columns | null {
  const names = cells.map((cell) =>
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\(.*\)|[^a-z\d]/g, ''),
  );
  const placeOf = (spellings: string[]): number => names.indexOf(spellings.find((each) => names.includes(each)) ?? '?');
  const columns = Object.fromEntries(Object.entries(HEADERS).map(([field, list]) => [field, placeOf(list)])) as Columns;
  return Math.min(columns.street, columns.lat, columns.lon) >= 0 ? columns : null;
}

function degrees(text: string): number {
  const plain = text
    .replace(/[\p{Pd}\u2212]/u, '-')
    .replace(',', '.')
    .replace(/\s*°$/, '');
  return /^[-+]?\d+\.\d+(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

/** OpenAddresses often writes in capitals. */
function inTitleCase(text: string): string {
  if (text !== text.toUpperCase() && text !== text.toLowerCase()) return text;
  return text
    .toUpperCase()
    .replace(/[\p{L}\d']+/gu, (word) =>
      /^([NS][EW]|US)$/.test(word) ? word : word.slice(0, 1) + word.slice(1).toLowerCase(),
    );
}

/** The address, or why the row is skipped. */
export function readAddressRow(cells: string[], columns: Columns): KnownAddress | string {
  const cell = (field: keyof Columns): string =>
    (cells[columns[field]] ?? '')
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
      .replace(/\p{Cf}/gu, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
  const [written, city, state] = [
    `${cell('number').replace(/\.0+$/, '')} ${cell('street')}`.trim(),
    cell('city'),
    cell('state'),
  ];
  if ([written, city, state].some(({ length }) => length > MAX_CELL_LENGTH)) {
    return `A street, city or state is longer than ${MAX_CELL_LENGTH} characters.`;
  }
  const { number, street } = splitHouseNumber(written);
  if (!number || !street) return `${quoted(written)} is not a house number and a street.`;
  const [lat, lon] = [degrees(cell('lat')), degrees(cell('lon'))];
  if (!(lat > 13 && lat < 72 && Math.abs(lon) <= 180 && (lon < -64 || lon > 144))) {
    return `${quoted(`${cell('lat')}, ${cell('lon')}`)} is not a latitude and longitude in the US, like 40.7484, -73.9857.`;
  }
  // A spreadsheet drops the leading zeros of a ZIP code, and may format it as a number.
  const zip = /^\d{3,5}/.exec(cell('zip').replace(/(?<=^\d\d?)[,. '’](?=\d{3})/, ''))?.[0].padStart(5, '0') ?? '';
  return { number, street: inTitleCase(street), city: inTitleCase(city), state: stateCode(state), zip, lat, lon };
}
