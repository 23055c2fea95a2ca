import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright/test';
import { build } from 'vite';
import { hostPage, snippet } from '../support/host-site';
import { expect } from './fixtures';
import { CORNER, newPhone, test, withShop } from './host-fixtures';
import { CartPage } from './pages/cart-page';
import { CheckoutPage } from './pages/checkout-page';
import { MenuPage } from './pages/menu-page';

const PHONE = { width: 390, height: 800 };
const ANCHOR = '<a href="#visit" id="visit">Visit us</a>';

function partsOf(page: Page) {
  const place = () => page.evaluate<number>('navigation.currentEntry.index');
  return {
    menu: new MenuPage(page),
    cart: new CartPage(page),
    checkout: new CheckoutPage(page),
    dialogs: page.locator('dialog[open]'),
    message: page.getByRole('textbox', { name: 'Your message' }),
    place,
    /** Entries are added and taken back just after what they stand for. */
    reach: (index: number) => expect.poll(place).toBe(index),
    back: () => page.evaluate('history.back()'),
    press: (name: string) => page.getByRole('button', { name, exact: true }).last().click(),
  };
}

for (const routing of ['history', 'hash']) {
  test(`${routing}: arriving at #order, Back closes a dialog, steps back a screen and then leaves`, async ({
    page,
    host,
    shops,
  }) => {
    const { menu, cart, checkout, dialogs, reach, back, press } = partsOf(page);
    const url = host.serve('/', hostPage(`<div id="order">${snippet(shops, `${CORNER} routing="${routing}"`)}</div>`));
    const before = host.serve('/before', hostPage(''));
    await page.setViewportSize(PHONE);
    await page.goto(before);
    await page.goto(`${url}#order`);

    await press('Hours');
    await reach(2);
    await back();
    await expect(dialogs).toHaveCount(0);
    await press('Hours');
    await reach(2);
    await press('Close');
    await reach(1);

    await menu.add('Platter');
    await cart.checkout();
    await expect(checkout.summary).toBeVisible();
    await expect(page).toHaveURL(routing === 'hash' ? `${url}#/checkout` : `${url}#order`);
    await reach(2);
    await back();
    await expect(menu.search).toBeVisible();
    await expect(dialogs).toHaveCount(0);
    await page.goForward();
    await page.reload();
    await expect(checkout.summary).toBeVisible();
    await back();
    await expect(menu.search).toBeVisible();

    // Forward to a dialog's entry shows nothing, so one Back passes over it.
    await press('Hours');
    await reach(2);
    await back();
    await expect(dialogs).toHaveCount(0);
    await page.goForward();
    await back();
    await expect(page).toHaveURL(before);
  });

  test(`${routing}: Back closes the drawer, and its Close takes back every entry`, async ({ page, host, shops }) => {
    const { menu, dialogs, message, reach, back, press } = partsOf(page);
    const drawer = page.locator('[part=drawer]');
    await page.goto(host.serve('/', hostPage(snippet(shops, `${CORNER} routing="${routing}" display="drawer"`))));
    await page.locator('[part=launcher]').click();
    await press('Hours');
    await reach(2);
    await back();
    await expect(dialogs).toHaveCount(0);
    await expect(menu.search).toBeVisible();
    await back();
    await expect(drawer).toBeHidden();
    await page.goForward();
    await press('Feedback');
    await reach(2);
    await page.reload();
    await expect(message).toBeVisible();
    await press('Close');
    await reach(0);
    await expect(drawer).toBeHidden();
    await page.locator('[part=launcher]').click();
    await expect(message).toBeVisible();
  });
}

test('Back returns to the same place in the menu, closes stacked dialogs in turn, and never to a paid checkout', async ({
  page,
  service,
  host,
}) => {
  const { menu, cart, checkout, dialogs, reach, back } = partsOf(page);
  const before = host.serve('/before', hostPage(''));
  await page.setViewportSize(PHONE);
  await page.goto(before);
  await page.goto(host.serve('/', hostPage(snippet(service.url, 'routing="history" no-popup'))));
  await menu.add('Lobster Roll');
  await cart.open();
  await page.getByRole('button', { name: /^Edit Lobster Roll/ }).click();
  await reach(3);
  await back();
  await expect(dialogs).toHaveCount(1);
  await back();
  await expect(dialogs).toHaveCount(0);
  await cart.checkout();
  await expect(checkout.summary).toBeVisible();
  await back();
  await expect(page.getByRole('button', { name: /^Lobster Roll/ })).toBeInViewport();

  await page.goForward();
  await checkout.fillContact({ phone: newPhone() });
  await checkout.choose('Pay in store');
  await checkout.payButton.click();
  await expect(page.getByText('Thank you for your order')).toBeVisible();
  await back();
  await expect(menu.search).toBeVisible();
  await back();
  await expect(page).toHaveURL(before);
});

test('two elements and the page’s anchors each keep their own steps', async ({ page, host, shops }) => {
  const { message, dialogs, reach, back } = partsOf(page);
  const other = '<order-storefront merchant-id="other" routing="history"></order-storefront>';
  const url = host.serve('/', hostPage(snippet(shops, `${CORNER} routing="history"`) + other + ANCHOR));
  const shop = (index: number) => page.locator('order-storefront').nth(index);
  await page.goto(url);
  await shop(0).getByRole('button', { name: 'Feedback' }).click();
  await shop(1).getByRole('button', { name: 'Hours' }).click();
  await reach(2);
  await page.keyboard.press('Escape');
  await reach(1);
  await page.getByRole('link', { name: 'Visit us' }).click();
  await shop(1).getByRole('button', { name: 'Feedback' }).click();
  await expect(message).toHaveCount(2);
  await back();
  await expect(shop(1).getByRole('searchbox')).toBeVisible();
  await expect(page).toHaveURL(`${url}#visit`);
  await back();
  await expect(page).toHaveURL(url);
  await expect(message).toHaveCount(1);
  await back();
  await expect(message).toHaveCount(0);
  await expect(dialogs).toHaveCount(0);
});

test('inside React Router, Back and Forward pass through the site’s pages and our screens in order', async ({
  page,
  host,
  shops,
}) => {
  const { menu, message, dialogs, reach, back, press } = partsOf(page);
  const [{ output }]: any = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: fileURLToPath(new URL('../support/router-app.tsx', import.meta.url)), formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  host.serve('/app.js', output[0].code, { 'content-type': 'text/javascript' });
  const site = hostPage(
    '<div id="app"></div>',
    `<script type="module" src="/app.js"></script><script src="${shops}/order-storefront.js" async></script>`,
  );
  host.serve('/order', site);
  await page.goto(host.serve('/', site));
  await page.getByRole('link', { name: 'Site order' }).click();
  await press('Hours');
  await reach(2);
  await back();
  await expect(dialogs).toHaveCount(0);
  await press('Feedback');
  await expect(page).toHaveURL(`${host.origin}/order`);
  await page.getByRole('link', { name: 'Site about' }).click();
  await expect(page.getByText('Our story')).toBeVisible();
  await back();
  await expect(message).toBeVisible();
  await page.reload();
  await expect(message).toBeVisible();
  await back();
  await expect(menu.search).toBeVisible();
  await back();
  await expect(page.getByText('Welcome')).toBeVisible();
  await page.evaluate('history.go(2)');
  await expect(message).toBeVisible();
  await page.goForward();
  await expect(page.getByText('Our story')).toBeVisible();
  await page.evaluate('history.go(-2)');
  await expect(menu.search).toBeVisible();
});

// Next.js marks its entries, passes over one with no state, and reloads the page at any other.
const LIKE_NEXT = `<script>
  window.reloads = 0;
  customElements.whenDefined('order-storefront').then(() => setTimeout(() => history.replaceState({ __NA: true, tree: ['order'] }, '')));
  addEventListener('popstate', ({ state }) => { if (state && !(state.__NA && state.tree)) reloads++; });
</script>`;

test('every entry keeps the mark that Next.js needs, after an anchor too', async ({ page, host, shops }) => {
  const { menu, message, reach, back, press } = partsOf(page);
  await page.goto(host.serve('/', hostPage(snippet(shops, `${CORNER} routing="history"`) + ANCHOR, LIKE_NEXT)));
  await expect(menu.search).toBeVisible();
  await page.getByRole('link', { name: 'Visit us' }).click();
  await withShop(page, 'shop.navigate("/feedback")');
  await reach(2);
  await back();
  await press('Hours');
  await reach(2);
  await back();
  await reach(1);
  await page.goForward();
  await expect(message).toBeHidden();
  expect(await page.evaluate('[reloads, history.state.__NA]')).toEqual([0, true]);
});

test('a router that writes its state afresh after Back, as Next.js’s pages do, loses none of our steps', async ({
  page,
  host,
  shops,
}) => {
  const { menu, message, back, press } = partsOf(page);
  const wipe = `<script>const wipe = () => history.replaceState({ __N: true }, '');
    addEventListener('popstate', () => { wipe(); setTimeout(() => { wipe(); window.wipes = (window.wipes ?? 0) + 1; }); });</script>`;
  const restored = (wipes: number) =>
    page.waitForFunction(`window.wipes === ${wipes} && history.state.orderStorefront`);
  await page.goto(host.serve('/', hostPage(snippet(shops, `${CORNER} routing="history"`), wipe)));
  await press('Feedback');
  await back();
  await restored(1);
  await page.goForward();
  await expect(message).toBeVisible();
  await restored(2);
  await back();
  await expect(menu.search).toBeVisible();
});

test('the hosted page opens links to #/ routes, and keeps its address clean', async ({ page, shops }) => {
  const { message, back } = partsOf(page);
  const url = `${shops}/order/corner`;
  await page.goto(`${url}#/feedback`);
  await expect(message).toBeVisible();
  await expect(page).toHaveURL(url);
  await page.reload();
  await expect(message).toBeVisible();
  await page.goto(`${url}#/profile`);
  await expect(page.getByLabel('Password', { exact: true })).toBeVisible();
  await expect(page).toHaveURL(url);
  await back();
  await expect(message).toBeVisible();
});
