import { join } from 'node:path';
import { tempFolder, writeRestaurant } from '../support/restaurant-folder';
import { expect, expectAccessible, test } from './fixtures';
import { CartPage } from './pages/cart-page';
import { CheckoutPage } from './pages/checkout-page';
import { MenuPage } from './pages/menu-page';

const temporary = tempFolder();
test.afterAll(temporary.remove);

const folder = (id, settings) =>
  writeRestaurant(join(temporary.path, id), { settings: `id: ${id}\ndomains: ${id}.example\n${settings}` });

/** Starts the service with its clock, and the page's, set to an instant. */
async function serveAt({ page, serve }, time, folders) {
  const shift = `const real = Date.now; Date.now = () => real() + ${Date.parse(time) - Date.now()};`;
  await page.clock.setSystemTime(time);
  return serve({ folders, env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(shift)}` } });
}

for (const [timezoneId, now, slot, slotCount, dish] of [
  ['Asia/Shanghai', '2027-03-13T23:30-05:00', '3:00 AM', 37, 'Salad'],
  ['Europe/London', '2027-11-06T23:30-04:00', '1:30 AM', 41, 'Salad'],
  ['America/Los_Angeles', '2027-11-06T23:30-04:00', '7:00 AM', 41, 'Pancakes'],
]) {
  test.describe(`on a device in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test(`pickup is scheduled for ${slot} while closed, on a night when clocks change`, async ({
      page,
      serve,
      embed,
    }) => {
      const service = await serveAt({ page, serve }, now, [folder('night', 'hours: { daily: 1am-11am }')]);
      await embed(service, 'merchant-id="night"');
      const closed = page.getByRole('region', { name: 'Opens at Sunday.1:00 AM' });
      await expect(closed).toContainText('you could schedule an order in advance');
      await expect(page.locator('order-storefront')).not.toBeFocused();

      await closed.getByRole('button', { name: 'Pickup' }).click();
      const time = page.getByRole('combobox', { name: 'Time' });
      await expect(time.getByRole('option', { name: /M$/ })).toHaveCount(slotCount);
      await time.selectOption(slot);
      await page.getByRole('button', { name: 'Schedule' }).click();
      await expect(closed).toBeHidden();
      await expect(page.getByRole('button', { name: `Tomorrow ${slot}` })).toBeFocused();

      await new MenuPage(page).add(dish);
      await new CartPage(page).checkout();
      await expect(page.getByRole('heading', { name: 'When and where' })).toBeVisible();
      await expect(page.getByRole('button', { name: `Tomorrow ${slot}` })).toBeVisible();
      await new CheckoutPage(page).payInStore();
      await expect(page.getByText(slot).first()).toBeVisible();
      await service.waitForOutput(new RegExp(`Sun.*${slot}`, 'i'));
    });
  });
}

test('each status offers its order types, and the dialogs work by keyboard', async ({ page, serve, embed }) => {
  const off = 'hours: { mon: 9am-10am }, scheduling: no';
  const types = (pickup, delivery) =>
    `position: 40.74, -73.99\npickup: { ${pickup} }\ndelivery: { zones: [{ radius: 1 mile, fee: $1 }], ${delivery} }`;
  const folders = [types(off, off), types(off, ''), types('', off), types('', '')].map((settings, index) =>
    folder(`status${index + 1}`, settings),
  );
  const service = await serveAt({ page, serve }, '2027-06-09T12:00-04:00', folders);
  const [pickup, delivery] = ['Pickup', 'Delivery'].map((name) => page.getByRole('radio', { name }));

  await embed(service, 'merchant-id="status1"');
  await expect(page.getByRole('region', { name: 'Opens at Monday.9:00 AM' })).toContainText('Sorry, the restaurant');
  await expect(pickup).toBeDisabled();
  await expect(delivery).toBeDisabled();
  await expect(new MenuPage(page).dish('Salad')).toBeVisible();
  await expectAccessible(page);

  await embed(service, 'merchant-id="status2"');
  await expect(delivery).toBeChecked();
  await expect(pickup).toBeDisabled();
  await expect(page.getByRole('button', { name: 'Add an address' })).toBeVisible();

  await embed(service, 'merchant-id="status3"');
  await expect(pickup).toBeChecked();
  await expect(delivery).toBeDisabled();

  await embed(service, 'merchant-id="status4"');
  await expect(pickup).toBeChecked();
  await pickup.press('ArrowRight');
  const details = page.getByRole('dialog', { name: 'Delivery Details' });
  const schedule = details.getByRole('button', { name: 'Schedule' });
  await schedule.press('Enter');
  await expect(page.getByRole('combobox', { name: 'Day' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(schedule).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(details).toBeHidden();
  await expect(pickup).toBeChecked();

  await page.getByRole('button', { name: 'Hours' }).press('Enter');
  await expect(page.getByText('Open 24 hours')).toHaveCount(7);
  await expectAccessible(page);
});

test("the sample's catering tray is ordered for a date from the calendar", async ({ page, serve, embed }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const service = await serveAt({ page, serve }, '2027-06-09T12:05-04:00', undefined);
  await embed(service);
  await new MenuPage(page).dish('Catering Tray').click();
  await expect(page.getByRole('button', { name: 'Add for Fri, Jun 11 $120.00' })).toBeEnabled();
  await page.getByRole('button', { name: 'Pick another time' }).press('Enter');
  await page.getByRole('combobox', { name: 'Day' }).selectOption('Another date…');
  await page.getByLabel('Date', { exact: true }).fill('2027-06-22');
  await page.getByRole('combobox', { name: 'Time' }).selectOption('5:00 PM');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Schedule' }).press('Enter');
  await expect(page.getByText('Your order is for Tue, Jun 22 5:00 PM.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Pick another time' })).toBeFocused();
  await page.getByRole('button', { name: /^Add to Cart/ }).press('Enter');
  await new CartPage(page).checkout();
  await new CheckoutPage(page).payInStore();
  await service.waitForOutput(/Tue Jun 22, 5:00 PM/i);
});
