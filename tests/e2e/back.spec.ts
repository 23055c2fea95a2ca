import { hostPage, snippet } from '../support/host-site';
import { expect } from './fixtures';
import { MenuPage } from './pages/menu-page';
import { CORNER, newPhone, test } from './host-fixtures';
import { ANCHOR, partsOf, PHONE } from './pages/back-parts';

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

test('a note typed into a dish is there after Back, and not after it has been added', async ({ page, host, shops }) => {
  await page.goto(host.serve('/', hostPage(snippet(shops, `${CORNER} routing="history"`))));
  const menu = new MenuPage(page);
  const dialog = await menu.open('Platter');
  await dialog.getByRole('textbox').fill('No peanuts');
  await expect.poll(() => page.evaluate(() => history.state !== null)).toBe(true);
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect((await menu.open('Platter')).getByRole('textbox')).toHaveValue('No peanuts');
  await dialog.getByRole('button', { name: /^Add to Cart/ }).click();
  await expect((await menu.open('Platter')).getByRole('textbox')).toHaveValue('');
});
