import { nameIn, type Named } from '../../domain/menu/names';
import { useStorefrontIntl } from './use-text';

/** Gives the names of anything on the menu, with the customer's language first. */
export function useName(): (named: Named) => string {
  const { locale } = useStorefrontIntl();
  return (named) => nameIn(named, locale);
}
