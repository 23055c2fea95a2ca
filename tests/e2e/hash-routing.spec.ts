import { hostPage, snippet } from '../support/host-site';
import { expect } from './fixtures';
import { CORNER, test, withShop } from './host-fixtures';
import { CartPage } from './pages/cart-page';
import { CheckoutPage } from './pages/checkout-page';
import { MenuPage } from './pages/menu-page';

test('hash routing gives deep links and Back, ignores the page’s hashes and keeps secrets out', async ({
  page,
  host,
  shops,
}) => {
  const url = host.serve('/', hostPage(snippet(shops, `${CORNER} routing="hash"`), '<base href="/other/">'));
  const password = page.getByLabel('Password', { exact: true });
  await page.goto(url);
  await new MenuPage(page).add('Platter');
  await expect(page).toHaveURL(url);
  await new CartPage(page).checkout();
  await expect(page).toHaveURL(`${url}#/checkout`);
  await page.goBack();
  await expect(new MenuPage(page).search).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(new CheckoutPage(page).summary).toBeVisible();

  await page.goto(`${url}#contact`);
  await page.reload();
  await expect(new CheckoutPage(page).summary).toBeVisible();
  await expect(page).toHaveURL(`${url}#contact`);

  await page.goto(`${url}#/profile`);
  await expect(page).toHaveURL(`${url}#/login?redirect=%2Fprofile`);
  await expect(password).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(`${url}#contact`);

  await withShop(page, 'shop.navigate("/setPassword/a%40b.example/123456/ticket")');
  await expect(page).toHaveURL(`${url}#/register`);
  await page.goto(`${url}#/setPassword/c%40d.example/654321/ticket`);
  await expect(page).toHaveURL(`${url}#/register`);
  await expect(page.locator('input[autocomplete="new-password"]')).toHaveCount(2);
  expect(
    await page.evaluate('JSON.stringify([navigation.entries().map(({ url }) => url), sessionStorage])'),
  ).not.toMatch(/ticket/);
});

test('a deep link outlives the page’s own anchor and a reload', async ({ page, host, shops }) => {
  const url = host.serve('/', hostPage(snippet(shops, `${CORNER} routing="hash"`)));
  const message = page.getByRole('textbox', { name: 'Your message' });
  await page.goto(`${url}#/feedback`);
  await expect(message).toBeVisible();
  await page.goto(`${url}#contact`);
  await page.reload();
  await expect(message).toBeVisible();
});

test('a link followed while hash routing’s code is on its way still counts', async ({ page, host, shops }) => {
  const url = host.serve('/', hostPage(snippet(shops, `${CORNER} routing="hash"`)));
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/follow-history-*', (route) => held.then(() => route.continue()));
  const asked = page.waitForRequest('**/assets/follow-history-*');
  await page.goto(url);
  await asked;
  await page.goto(`${url}#/feedback`);
  release();
  await expect(page.getByRole('textbox', { name: 'Your message' })).toBeVisible();
  await expect(page).toHaveURL(`${url}#/feedback`);
});
