import * as v from 'valibot';
import { defineSavedStore } from '../define-store';

const schema = v.object({ chosen: v.nullable(v.picklist(['en', 'zh-CN'])) });

/** The customer's own choice, which beats the page's. */
export const languageStore = defineSavedStore('local', 'language', schema, { chosen: null });
