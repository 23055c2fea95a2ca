import { expect, expectAccessible, test } from './fixtures';
import { CartPage } from './pages/cart-page';
import { CheckoutPage } from './pages/checkout-page';
import { KitchenPage } from './pages/kitchen-page';
import { LoginPage } from './pages/login-page';
import { MenuPage } from './pages/menu-page';

test('a member earns points, spends them with a gift card, and gets both back on cancellation', async ({
  page,
  service,
  embed,
}) => {
  const [menu, cart, checkout] = [new MenuPage(page), new CartPage(page), new CheckoutPage(page)];
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  async function openAccount(entry: string) {
    await page.locator('order-storefront').evaluate((element: any) => element.navigate('/profile'));
    await page.getByRole('navigation').getByRole('button', { name: entry, exact: true }).click();
  }
  await embed(service, 'no-popup source="Flyer"');
  await new LoginPage(page).logIn();

  // $48.00 of chicken and $6.00 of fries: 54 points on top of the member's 300.
  await menu.add('Herb Roast Chicken', { count: 2 });
  await expect(cart.panel).toContainText('Add $12.00 more to save $5.00.');
  await press('Add Rosemary Fries, $6.00');
  await expect(cart.panel).toContainText('Add $6.00 more to save $5.00.');
  await cart.checkout();
  await checkout.choose('Pay in store');
  await checkout.placeOrder();

  const kitchen = await new KitchenPage(await page.context().newPage()).open(service);
  await kitchen.press(1, 'Accept', 'Ready', 'Picked up');
  await kitchen.tab('Visits');
  await expect(kitchen.page.getByRole('listitem').filter({ hasText: 'flyer' })).toHaveText('flyer 1');
  await kitchen.tab('Gift cards');
  await kitchen.page.getByLabel('Amount in dollars').fill('40');
  await kitchen.page.getByRole('button', { name: 'Issue gift card' }).click();
  const code = await kitchen.page.getByRole('code').innerText();
  await expectAccessible(kitchen.page);

  await page.bringToFront();
  await openAccount('Gift cards');
  await page.getByLabel('Gift card code').fill(code.toLowerCase());
  await page.keyboard.press('Enter');
  await expect(page.getByText('Gift card balance $65.00')).toBeVisible();
  await openAccount('Loyalty level');
  await expect(page.getByRole('progressbar', { name: '646 points to Evergreen' })).toBeVisible();
  await openAccount('Member rewards');
  await press('Apply: $8 off for Sprig members');
  await expectAccessible(page);

  // 48.00 - 8.00 coupon - 15.00 points + 4.26 tax + 0.50 packing + 7.20 tip, all from the gift balance.
  await press('Back to the menu');
  await menu.add('Herb Roast Chicken', { count: 2 });
  await cart.checkout();
  await page.getByRole('checkbox', { name: 'Up To Redeem $15.00' }).check();
  await page.getByRole('radio', { name: '15% $7.20' }).check();
  await page.getByRole('checkbox', { name: 'Use gift card balance' }).check();
  await expect(checkout.summary).toContainText('Total$36.96');
  await expect(checkout.payButton).toHaveText('Place order $0.00');
  await expectAccessible(page);
  await checkout.placeOrder();
  await openAccount('Points');
  await expect(page.getByText('Points balance 54 ')).toBeVisible();

  await kitchen.page.bringToFront();
  await kitchen.tab('Orders');
  await kitchen.cancel(2, 'The oven is out.');
  await page.bringToFront();
  await openAccount('Gift cards');
  await expect(page.getByRole('listitem').first()).toContainText(/Given back.*Order #2.*\+\$36\.96/);
  await expect(page.getByText('Gift card balance $65.00')).toBeVisible();
  await openAccount('Member rewards');
  await expect(page.getByRole('button', { name: 'Apply: $8 off for Sprig members' })).toBeVisible();
  await press('Points history');
  await expect(page.getByRole('listitem').first()).toContainText(/Given back.*\+300/);
  await expect(page.getByText('Points balance 354 ')).toBeVisible();
});

test('a coupon applied with one tap survives a reload, but not a logout', async ({ page, service, embed }) => {
  const [cart, login] = [new CartPage(page), new LoginPage(page)];
  const go = (route: string) =>
    page.locator('order-storefront').evaluate((element: any, to) => element.navigate(to), route);
  await embed(service, 'no-popup route="/storeOffers"');
  await login.submit();
  await login.press('Apply: $5 off orders of $25 or more');
  await go('/');
  await new MenuPage(page).add('Sunday Ragù', { count: 2 });
  await page.reload();
  await expect(cart.panel).toContainText('Coupon WELCOME5 saves $5.00.');
  await go('/profile');
  await login.press('Log out');
  await page.reload();
  await expect(cart.checkoutButton).toHaveText('Checkout $46.22');

  await cart.checkout();
  await new CheckoutPage(page).unfold('Have a coupon?');
  await page.getByLabel('Coupon code').fill('opening');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The code OPENING expired on May 7, 2024.');
  await page.getByLabel('Coupon code').fill('neighbor');
  await page.keyboard.press('Enter');
  await expect(new CheckoutPage(page).payButton).toHaveText('Pay $43.22');
});
