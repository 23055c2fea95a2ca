import { lineKey, type Cart } from './cart';

/** What stays in the cart after an order: whatever was added since it was sent. */
export function withoutOrdered(cart: Cart, ordered: Cart): Cart {
  const counts = new Map(ordered.map((line) => [lineKey(line), line.count]));
  return cart
    .map((line) => ({ ...line, count: line.count - (counts.get(lineKey(line)) ?? 0) }))
    .filter((line) => line.count > 0);
}

/** Gives each line the prices of its twin in a quote. Nothing else about it changes. */
export function withQuotedPrices(cart: Cart, quoted: Cart): Cart {
  const twins = new Map(quoted.map((line) => [lineKey(line), line]));
  return cart.map((line) => {
    const twin = twins.get(lineKey(line));
    if (!twin) return line;
    const { dish, options, without } = twin;
    return { ...line, dish: { ...line.dish, priceCents: dish.priceCents }, options, without };
  });
}
