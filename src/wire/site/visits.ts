import * as v from 'valibot';
import { defineCall } from '../call';
import { domainName, textUpTo } from '../fields';

export const MAX_SOURCE_LENGTH = 60;

export const addMerchantPv = defineCall({
  method: 'POST',
  path: '/HomePage/addMerchantPv',
  kind: 'write',
  access: 'anyone',
  request: v.object({ source: textUpTo(MAX_SOURCE_LENGTH), domainName }),
  reply: v.nullish(v.boolean()),
});
