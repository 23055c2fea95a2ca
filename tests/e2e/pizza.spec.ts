import type { Locator } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { CartPage } from './pages/cart-page';
import { CheckoutPage } from './pages/checkout-page';
import { KitchenPage } from './pages/kitchen-page';
import { MenuPage } from './pages/menu-page';

test('a guest orders a half-and-half pizza by keyboard on a phone, and the kitchen reads it in Chinese', async ({
  page,
  service,
  embed,
}) => {
  const [menu, cart, checkout] = [new MenuPage(page), new CartPage(page), new CheckoutPage(page)];
  const { keyboard } = page;
  async function tabTo(target: Locator, ...keys: string[]) {
    const control = await target.elementHandle();
    for (let tabs = 0; tabs < 120 && !(await control!.evaluate((each) => each.matches(':focus'))); tabs++)
      await keyboard.press('Tab');
    await expect(target).toBeFocused();
    for (const key of keys) await keyboard.press(key);
  }
  const dialog = page.getByRole('dialog', { name: 'Build Your Own Pizza' });
  const box = (name: RegExp) => dialog.getByRole('checkbox', { name });

  await page.setViewportSize({ width: 390, height: 800 });
  await embed(service, 'no-popup');
  await expect(menu.dish('Build Your Own Pizza')).toContainText('from $12.00');
  await tabTo(menu.dish('Build Your Own Pizza'), 'Enter');
  await tabTo(dialog.getByRole('radio', { name: /^Small.* \$12\.00/, checked: true }), 'ArrowDown');
  await tabTo(box(/^Basil/), 'Space');
  await tabTo(box(/^Pepperoni/), 'Space', 'Tab', 'ArrowLeft');
  await tabTo(box(/^Mushrooms/), 'Space', 'Tab', 'ArrowRight');
  await expectAccessible(page);

  await page.reload();
  await expect(
    dialog.getByRole('radiogroup', { name: /Pepperoni/ }).getByRole('radio', { name: 'Left' }),
  ).toBeChecked();
  await tabTo(dialog.getByRole('button', { name: 'Add to Cart $20.12' }), 'Enter');
  await tabTo(cart.bar, 'Enter');
  await expect(cart.line('Build Your Own Pizza')).toContainText(
    /Pepperoni.*left half.*Mushrooms.*right half.*NO Basil/,
  );
  await tabTo(cart.checkoutButton, 'Enter');
  await tabTo(checkout.field('Name'));
  await keyboard.type('Mei Chen');
  await tabTo(checkout.field('Phone'));
  await keyboard.type('2125550188');
  await tabTo(
    page.getByRole('radiogroup', { name: 'Payment Type' }).getByRole('radio', { checked: true }),
    'ArrowDown',
  );
  await expect(page.getByRole('radio', { name: 'Pay in store' })).toBeChecked();
  await tabTo(checkout.payButton, 'Enter');
  await expect(checkout.confirmation).toBeVisible();

  await new KitchenPage(page).open(service);
  await page.evaluate(() => void (window.print = () => {}));
  await page.getByRole('button', { name: '中文' }).click();
  await page.getByRole('button', { name: '打印小票' }).click();
  await page.emulateMedia({ media: 'print' });
  const ticket = page.getByRole('article');
  for (const row of [
    '辣香肠 Pepperoni（左半） ($1.25)',
    '蘑菇 Mushrooms（右半） ($0.87)',
    '不要 罗勒 Basil',
    '自选披萨 Build Your Own Pizza',
    '大 Large',
    '$20.12',
  ]) {
    await expect(ticket).toContainText(row);
  }
});
