import { expect, test } from 'vitest';
import { splitUnit, unitLeftOut } from './address';
import { peliasAddresses, peliasUrl } from './pelias';

test.each([
  ['12 Elm St Apt 4B', '12 Elm St', 'Apt 4B'],
  ['12 Elm St, apt. #4-B, Boston', '12 Elm St, Boston', 'apt. #4-B'],
  ['12 Elm St #1204', '12 Elm St', '#1204'],
  ['12 Elm St 3rd floor', '12 Elm St', '3rd floor'],
  ['12 Elm St, Miami, FL 33101', '12 Elm St, Miami, FL 33101', ''],
  ['12 Stevens Ave', '12 Stevens Ave', ''],
  ['12 Unity St', '12 Unity St', ''],
])('%s is the building %s and the unit "%s"', (text, building, unit) => {
  expect(splitUnit(text)).toEqual({ building, unit });
});

test.each([
  ['33 W 43rd St 4B', '4B'],
  ['33 W 43rd St, Suite 3', 'Suite 3'],
  ['33 W 43r', ''],
  ['33 W 43rd St, Miami, FL 33', ''],
  ['33 W 43rd St', ''],
])('picking an address after typing %s keeps "%s" for the driver', (typed, unit) => {
  expect(unitLeftOut(typed, { text: '33 West 43rd Street, Miami, FL 33101' })).toBe(unit);
});

test("a Pelias host's key is kept, whether or not its address ends in /v1", () => {
  for (const base of ['https://maps.test?api_key=k', 'https://maps.test/v1/?api_key=k']) {
    expect(peliasUrl(base, { call: 'reverse', point: { lat: 40.5, lon: -74 } })).toBe(
      'https://maps.test/v1/reverse?api_key=k&point.lat=40.5&point.lon=-74&layers=address&boundary.country=USA&size=1',
    );
  }
});

test('only whole US street addresses are taken from a Pelias reply, longitude first', () => {
  const house = { housenumber: '9', street: 'Hart St', borough: 'Brooklyn', locality: 'New York', region_a: 'NY' };
  const geometry = { coordinates: [-73.9, 40.7] };
  const others = [{ match_type: 'fallback' }, { housenumber: undefined }, { country_a: 'CAN' }];
  const features = [...others, {}].map((changes) => ({ geometry, properties: { ...house, ...changes } }));
  expect(peliasAddresses({ features: [null, { properties: house }, ...features] })).toMatchObject([
    { text: '9 Hart St, Brooklyn, NY', lat: 40.7, lon: -73.9 },
  ]);
});
