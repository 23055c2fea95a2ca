import * as v from 'valibot';
import { ALLERGENS } from '../../../domain/menu/allergens';
import { NO_FILTER, type DietFilter } from '../../../domain/menu/diet-filter';
import { DIETS } from '../../../domain/menu/dish-tags';
import { defineSavedStore } from '../define-store';

const schema = v.object({ diets: v.array(v.picklist(DIETS)), avoid: v.array(v.picklist(ALLERGENS)) });

/** The diets that the customer keeps, and the allergens that they avoid. */
export const dietFilterStore = defineSavedStore<DietFilter>('local', 'diet-filter', schema, NO_FILTER);
