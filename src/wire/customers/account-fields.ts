import * as v from 'valibot';
import { number, text, textUpTo } from '../fields';

export const loginName = textUpTo(300);
export const password = textUpTo(256);
export const code = textUpTo(20);
/** The language of the messages that the service sends: `en` or `zh-CN`. */
export const language = textUpTo(10);
export const done = v.unknown();

/** `headPortrait` is an avatar's index, 0 to 11. */
export const customer = v.object({
  nickname: text,
  firstName: text,
  lastName: text,
  email: text,
  phone: text,
  headPortrait: number,
});
