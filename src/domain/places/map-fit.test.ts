import { expect, test } from 'vitest';
import { fitToSquare } from './map-fit';

const fitted = (...places: [number, number][]) =>
  fitToSquare(places.map(([lat, lon]) => ({ lat, lon }))).map(({ x, y }) => [Math.round(x), Math.round(y)]);

test('north is up, and at 60° a degree east is half a degree north', () => {
  expect(fitted([59.99, 10], [60.01, 10.04])).toEqual([
    [15, 85],
    [85, 15],
  ]);
});

test('places that coincide sit in the middle', () => {
  expect(fitted([40, -74], [40, -74])).toEqual([
    [50, 50],
    [50, 50],
  ]);
});
