import { chooseDiscounts, type OfferRule, type OfferTerms } from './offers';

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
