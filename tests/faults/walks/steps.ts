import type { Page } from 'playwright/test';
import { kitchenDelay, kitchenPause, kitchenSoldOut } from '../../../src/wire/staff/kitchen-controls';
import { CheckoutPage } from '../../e2e/pages/checkout-page';
import { DeliveryPage } from '../../e2e/pages/delivery-page';
import { LoginPage } from '../../e2e/pages/login-page';
import { MenuPage } from '../../e2e/pages/menu-page';
import { button, go, settle, toCheckout } from './moves';
import { placeOrder } from './place-order';
import { mark, type World } from './world';

/** `pick` is a seeded number, for whatever choice the step has. */
type Step = (world: World, page: Page, pick: number) => Promise<unknown>;

const DISHES = ['Platter', 'Salad', 'Noodles'];

async function add({ model }: World, page: Page, pick: number) {
  const [name, remarks] = [DISHES[pick % 3]!, pick % 2 ? 'well done' : ''];
  await go(page, '/');
  const menu = new MenuPage(page);
  if (await menu.dish(name).isDisabled()) return;
  await menu.add(name, { remarks });
  model.lines.set(`${name} ${remarks}`, (model.lines.get(`${name} ${remarks}`) ?? 0) + 1);
}

/** A step at checkout, which needs something in the cart. */
const atCheckout =
  (step: Step): Step =>
  async (world, page, pick) => {
    if (world.model.lines.size === 0) await add(world, page, 0);
    await toCheckout(world, page);
    await step(world, page, pick);
  };

export const STEPS: Record<string, Step> = {
  add,
  async edit({ model }, page) {
    const [key] = model.lines.keys();
    await go(page, '/');
    const row = page.getByRole('list', { name: 'Your items' }).getByRole('listitem').first();
    if (!key || (await row.getByText('Unavailable').count()) > 0) return;
    await row.getByRole('button', { name: /^Add one/ }).click();
    model.lines.set(key, model.lines.get(key)! + 1);
  },
  note: atCheckout(async ({ model }, page, pick) => {
    const checkout = new CheckoutPage(page);
    await checkout.unfold('For the kitchen');
    await checkout.field(/^Order note/).fill((model.note = `No nuts for ${mark(model)} ${pick}`));
    await button(page, 'One set more').click();
  }),
  tip: atCheckout((_, page, pick) => page.getByRole('radio', { name: pick % 2 ? /^15%/ : /^20%/ }).check()),
  coupon: atCheckout(async (_, page, pick) => {
    await new CheckoutPage(page).unfold('Have a coupon?');
    await page.getByLabel('Coupon code').fill('two');
    if (pick % 2) await button(page, 'Apply').click();
  }),
  deliver: atCheckout(async ({ model }, page, pick) => {
    const [radio, delivery] = [page.getByRole('radio', { name: 'Delivery' }), new DeliveryPage(page)];
    if ((await radio.isDisabled()) || (await radio.isChecked())) return;
    await radio.click();
    await settle(page);
    if (!(await delivery.dialog.isVisible())) return;
    if (!model.isLoggedIn) await delivery.pick(pick % 2 ? '7 Elm' : '9 Oak');
    await settle(page);
    await delivery.field('Complex password').fill(`Code ${mark(model)}`);
    await delivery.done.click();
  }),
  schedule: atCheckout(async (_, page) => {
    const chip = page.getByRole('button', { name: /^(ASAP|Today|Tomorrow|Pick a time)/ });
    if (!(await chip.isVisible())) return;
    await chip.click();
    await page.getByRole('combobox', { name: 'Time' }).selectOption({ index: 1 });
    await button(page, 'Schedule').click();
  }),
  order: atCheckout(placeOrder),
  reload: (_, page) => page.reload(),
  async otherTab({ tabs, context, url }) {
    if (tabs.length === 1) await tabs[tabs.push(await context.newPage()) - 1]!.goto(url);
    tabs.reverse();
  },
  async back({ url }, page) {
    await page.goBack();
    await settle(page);
    if (page.url() !== url) await page.goto(url);
  },
  async logInOrOut(world, page) {
    const { model } = world;
    if (model.isLoggedIn) {
      const tokens = await page.evaluate(() => JSON.stringify(localStorage).match(/(?<=[tT]oken\\":\\")[^\\]+/g) ?? []);
      await go(page, '/profile');
      await button(page, 'Log out').click();
      model.secrets.push(mark(model).toLowerCase(), ...tokens.map((token) => token.toLowerCase()));
      Object.assign(model, { customer: model.customer + 1, isLoggedIn: false, note: '' });
    } else {
      await go(page, '/login');
      await new LoginPage(page).submit(await world.register());
      model.isLoggedIn = true;
    }
  },
  clock: (world) => world.stepClock(),
  async kitchen({ staff }, _, pick) {
    await staff.call(kitchenPause, { isPaused: pick % 4 === 0, minutes: 15 });
    await staff.call(kitchenDelay, { extraMinutes: pick % 4 === 1 ? 30 : 0 });

    await staff.call(kitchenSoldOut, { key: 'dish:salad', isSoldOut: pick % 4 === 2 });
  },
};
