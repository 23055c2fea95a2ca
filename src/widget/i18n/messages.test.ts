import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const areas = (locale) => readdirSync(join(import.meta.dirname, locale)).filter((name) => name.endsWith('.json'));
const read = (locale, area): Record<string, string> =>
  JSON.parse(readFileSync(join(import.meta.dirname, locale, area), 'utf8'));
const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+(?=\}|, (?:plural|select|number))/g))].sort();

test('both languages have the same areas', () => {
  expect(areas('zh-CN')).toEqual(areas('en'));
});

test('no id is in two areas', () => {
  const ids = areas('en').flatMap((area) => Object.keys(read('en', area)));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test.each(areas('en'))('every message in %s has its zh-CN, which asks for no other values', (area) => {
  const english = read('en', area);
  const chinese = read('zh-CN', area);
  expect(Object.keys(chinese).sort()).toEqual(Object.keys(english).sort());
  for (const [id, text] of Object.entries(chinese)) {
    expect(text.trim(), id).not.toBe('');
    expect(placeholders(english[id]), id).toEqual(expect.arrayContaining(placeholders(text)));
  }
});

test('each plain wording replaces an English message, and asks for no other values', () => {
  const english = Object.assign({}, ...areas('en').map((area) => read('en', area)));
  for (const [id, text] of Object.entries(read('plain', 'en.json'))) {
    expect(placeholders(english[id]), id).toEqual(expect.arrayContaining(placeholders(text)));
    expect(text, id).not.toBe(english[id]);
  }
});
