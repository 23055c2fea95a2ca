import { openDataFolder } from '../../src/service/platform/database/data-folder';
import { hostPage } from '../support/host-site';
import { tempFolder, writeRestaurant } from '../support/restaurant-folder';
import { expect, expectAccessible, test } from './fixtures';
import { CartPage } from './pages/cart-page';
import { CheckoutPage } from './pages/checkout-page';
import { MenuPage } from './pages/menu-page';

const PROMOTION = 'promotion: { app store: https://apps.example/a, google play: https://play.example/b }';

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 700 }, hasTouch: true });

  test('the promotion takes no focus, and shows a code on the first tap', async ({ page, serve, embed }) => {
    const folder = tempFolder();
    await embed(
      await serve({ folders: [writeRestaurant(folder.path, { settings: PROMOTION })] }),
      'merchant-id="corner"',
    );
    const popup = page.getByRole('dialog', { name: 'Get our app' });
    await expect(popup).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.activeElement === document.body)).toBe(true);
    await popup.getByRole('link', { name: 'Google Play' }).tap();
    await expect(popup.getByRole('img', { name: 'QR code for Google Play' })).toBeVisible();
    await expectAccessible(page);
    expect(page.context().pages()).toHaveLength(1);
    await popup.getByRole('button', { name: 'Close' }).tap();
    await expect(popup).toBeHidden();
    folder.remove();
  });
});

test('the footer arrives without moving anything', async ({ page, service, embed }) => {
  await embed(service, 'route="/feedback"');
  await expect(page.getByRole('textbox', { name: 'Your message' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Bookmark' })).toBeInViewport();
  const shifts = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  });
  expect(shifts).toEqual([]);
});

test('beacons reach the service, those of a page that is being left included', async ({ page, serve, embed, host }) => {
  const folder = tempFolder();
  const service = await serve({ dataFolder: folder.path });
  // Leaving the page, or stopping the service, would cut off a beacon that is still on its way.
  const answered: number[] = [];
  page.on('response', (reply) => {
    const args = new URL(reply.url()).searchParams.get('args');
    if (args) answered.push(JSON.parse(args).type);
  });
  const expectAnswered = (...types: number[]) => expect.poll(() => answered).toEqual(expect.arrayContaining(types));
  await embed(service);
  await expectAnswered(1);
  await new MenuPage(page).add('Herb Roast Chicken');
  await new CartPage(page).checkout();
  await new CheckoutPage(page).fillCard();
  await expectAnswered(4, 5);
  await page.goto(host.serve('/elsewhere', hostPage('')));
  await page.goto(host.origin);
  // Tracking starts with the footer.
  await page.getByRole('button', { name: 'Bookmark' }).waitFor();
  const paid = page.waitForResponse(/usageLog.*%3A104/, { timeout: 0 });
  await new CheckoutPage(page).payInStore();
  expect((await paid).request().resourceType()).toBe('image');
  await expectAnswered(3);
  await service.stop();

  const database = openDataFolder(folder.path);
  const rows = database.all<{ type: number; count: number }>(
    'SELECT type, sum(count) AS count FROM usage WHERE type NOT IN (6, 101) GROUP BY type',
  );
  expect(Object.fromEntries(rows.map(({ type, count }) => [type, count]))).toEqual({
    1: 1,
    3: 1,
    4: 1,
    5: 1,
    102: 1,
    103: 1,
    104: 1,
  });
  database.close();
  folder.remove();
});
