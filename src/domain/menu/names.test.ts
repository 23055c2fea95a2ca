import { expect, test } from 'vitest';
import { nameIn } from './names';

test.each([
  [{ name: 'Beef 牛肉', secondName: '牛肉', number: '12' }, '12. Beef 牛肉', '12. 牛肉 Beef'],
  [{ name: '牛肉 Beef', secondName: 'Beef' }, 'Beef 牛肉', '牛肉 Beef'],
  [{ name: 'XO Rice', secondName: 'XO酱炒饭' }, 'XO Rice XO酱炒饭', 'XO酱炒饭 XO Rice'],
  [{ name: 'Phở bò', secondName: 'Beef soup' }, 'Phở bò Beef soup', 'Phở bò Beef soup'],
  [{ name: 'Soup', secondName: 'Σούπα' }, 'Soup Σούπα', 'Soup Σούπα'],
  [{ name: 'Beef 牛肉' }, 'Beef 牛肉', 'Beef 牛肉'],
])('%o reads %s in English and %s in Chinese', (named, english, chinese) => {
  expect([nameIn(named, 'en'), nameIn(named, 'zh-CN')]).toEqual([english, chinese]);
});
