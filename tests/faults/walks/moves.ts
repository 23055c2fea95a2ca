import { expect, type Page } from 'playwright/test';
import { CheckoutPage } from '../../e2e/pages/checkout-page';
import type { World } from './world';

const callsOut = new WeakMap<Page, Set<unknown>>();

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export function watchCalls(page: Page) {
  const out = new Set();
  callsOut.set(page, out);
  page.on('request', (request) => request.resourceType() !== 'ping' && out.add(request));
  page.on('requestfinished', (request) => out.delete(request));
  page.on('requestfailed', (request) => out.delete(request));
  page.on('domcontentloaded', () => out.clear());
}

export function screenText(page: Page) {
  return page.evaluate(() => {
    const root = document.querySelector('order-storefront')?.shadowRoot;
    const typed = [...(root?.querySelectorAll<HTMLInputElement>('input, textarea') ?? [])].map(({ value }) => value);
    return [root?.querySelector('[part=base]')?.textContent, ...typed].join('\n');
  });
}

/** Until no call is out and the screen has stopped changing. */
export async function settle(page: Page) {
  for (let last = '', calm = 0; calm < 2;) {
    await new Promise((resolve) => setTimeout(resolve, 25));
    const text = await screenText(page);
    calm = text === last && !callsOut.get(page)?.size ? calm + 1 : 0;
    last = text;
  }
}

export async function go(page: Page, route: string) {
  await button(page, 'Bookmark').waitFor();
  await page.locator('order-storefront').evaluate((element: any, to) => element.navigate(to), route);
  await settle(page);
}

/** Whichever tab this is, it must hold all that was put in the cart and typed into the note. */
export async function toCheckout({ model }: World, page: Page) {
  await go(page, '/checkout');
  const checkout = new CheckoutPage(page);
  const lines = [...model.lines].map(
    ([key, count]) => new RegExp(`${count} × ${key.replace(' ', '\\s*')}\\s*(\\$|Unavailable|Salad is)`),
  );
  await expect(checkout.summary.getByRole('listitem')).toHaveText(lines);
  await expect(page.getByLabel(/^Order note/)).toHaveValue(model.note);
}
