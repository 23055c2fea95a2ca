import type { Cart } from '../menu/cart';
import { covers, type Deal } from './deals';
import { chooseDiscounts, type OfferRule, type OfferTerms } from './offers';
import { priceOrder, type PriceTerms } from './pricing';

/** The nearest rule that a larger order would reach, and that would then save more than the offers it has. */
export function nextOffer(terms: OfferTerms, subtotalCents: number, deliveryFeeCents: number): OfferRule | undefined {
  const { ruleOffers } = terms;
  function saving(rules: OfferRule[], atCents: number): number {
    const some = { ...terms, ruleOffers: ruleOffers && { ...ruleOffers, rules } };
    const { offer, couponCents } = chooseDiscounts(some, atCents, deliveryFeeCents);
    return (offer?.savingCents ?? 0) + couponCents;
  }
  const rules = ruleOffers?.rules ?? [];
  const reached = rules.filter(({ minSubtotalCents }) => minSubtotalCents <= subtotalCents);
  return rules
    .filter((rule) => !reached.includes(rule))
    .sort((a, b) => a.minSubtotalCents - b.minSubtotalCents)
    .find((rule) => saving([...reached, rule], rule.minSubtotalCents) > saving(reached, rule.minSubtotalCents));
}

/** The "buy N, get M" deal that one more of a dish in the cart would bring, or bring again. */
export function nextDeal(lines: Cart, terms: PriceTerms): Deal | undefined {
  const savedCents = priceOrder(lines, terms).breakdown.offerCents;
  return terms.deals?.find((deal) => {
    const { units, limits, title } = deal;
    const covered = lines.filter((line) => covers(limits, line));
    const count = covered.reduce((sum, line) => sum + line.count, 0);
    if (!units?.buy || count % (units.buy + units.get) < units.buy) return false;
    const more = lines.map((line) => (line === covered[0] ? { ...line, count: line.count + 1 } : line));
    const { offerTitle, offerCents } = priceOrder(more, terms).breakdown;
    return offerTitle === title && offerCents > savedCents;
  });
}
