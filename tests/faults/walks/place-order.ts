import { expect, type Page } from 'playwright/test';
import { formatCents } from '../../../src/domain/pricing/money';
import { CheckoutPage } from '../../e2e/pages/checkout-page';
import { button, settle } from './moves';
import { mark, type World } from './world';

/** Reads the screen and presses the button in one go, so that nothing can change between the two. */
function readAndPress(pay: HTMLElement) {
  const root = pay.getRootNode() as ShadowRoot;
  const part = (title: string) =>
    [...root.querySelectorAll('h3')].find((each) => each.textContent === title)!.closest('section, form, details')!;
  const plain = (element: Element | null) => element?.textContent?.replace(/\s/g, ' ') ?? '';
  const where = part('When and where');
  const shown = {
    lines: [...part('Order summary').querySelectorAll('li')].map(plain),
    price: plain(part('Order summary')),
    button: plain(pay),
    type: plain(where.querySelector(':checked')?.closest('label') ?? null)
      .trim()
      .toLowerCase(),
    time: plain(where.querySelector('button[aria-haspopup]')),
    where: plain(where),
    contact: [...part('Contact').querySelectorAll('input')].map(({ value }) => value),
    note: part('For the kitchen').querySelector('textarea')!.value,
    tablewareCount: Number(/\d+/.exec(plain(part('For the kitchen').querySelector('[role=group]')))?.[0]),
    typedCode: part('Have a coupon?').querySelector('input')!.value,
  };
  pay.click();
  return shown;
}

type Shown = ReturnType<typeof readAndPress>;
type Order = Awaited<ReturnType<World['staff']['board']>>['orders'][number];

function expectAsShown(order: Order, shown: Shown) {
  const { lines, amounts, delivery, contact, readyAt, timeZone } = order;
  const time = new Date(readyAt).toLocaleTimeString('en-US', { timeZone, timeStyle: 'short' }).replace(/\s/, ' ');
  const withoutSpaces = (text: string) => text.replaceAll(' ', '');
  expect(
    lines.map((line) => withoutSpaces(`${line.count}×${line.name}${line.remarks}${formatCents(line.totalCents)}`)),
  ).toEqual(shown.lines.map(withoutSpaces));
  expect(order).toMatchObject({ type: shown.type, note: shown.note, tablewareCount: shown.tablewareCount });
  expect([contact.name, contact.phone, contact.email]).toEqual(shown.contact);
  expect(shown.button).toBe(`Place order ${formatCents(amounts.totalCents)}`);
  expect([/Tip\s*\$/.test(shown.price), /Coupon/.test(shown.price), shown.typedCode]).toEqual([
    amounts.tipCents > 0,
    amounts.discountCents > 0,
    '',
  ]);
  expect(shown.time).toContain(order.isScheduled ? time : 'ASAP');
  if (!delivery) return;
  const { address, floor, accessCode, recipient } = delivery;
  const door = [
    floor && `Apt / Floor: ${floor}`,
    accessCode && `Entry code: ${accessCode}`,
    recipient && `Recipient: ${recipient.name}`,
  ];
  expect(shown.where).toContain(address);
  expect(shown.where.match(/(Apt \/ Floor|Entry code|Recipient): .*/)?.[0] ?? '').toBe(
    door.filter(Boolean).join(' · '),
  );
}

/** Presses Pay. Either the order is as the screen showed it, or there is none and the screen says why. */
export async function placeOrder({ model, staff }: World, page: Page, pick: number) {
  const checkout = new CheckoutPage(page);
  await checkout.fillContact({
    name: `Pat ${mark(model)}`,
    phone: `21255501${String(model.customer % 100).padStart(2, '0')}`,
  });
  await page.getByRole('radio', { name: /^(Pay in store|Cash)/ }).check();
  for (const mend of [button(page, 'Apply'), page.getByRole('button', { name: /^(Switch to|Deliver to) / })]) {
    // Not always, so that Pay is also tried with these undone.
    if (pick % 3 && (await mend.first().isVisible())) await mend.first().click();
  }
  await settle(page);
  const shown = await checkout.payButton.evaluate(readAndPress);
  await settle(page);
  const agree = page.getByRole('dialog').getByRole('button', { name: /^Order (again|anyway)/ });
  while (await agree.isVisible()) await agree.click().then(() => settle(page));

  const orders = (await staff.board()).orders.toSorted((a, b) => b.createdAt - a.createdAt);
  if (await checkout.confirmation.isVisible()) {
    expect(orders).toHaveLength(++model.orderCount);
    expectAsShown(orders[0]!, shown);
    Object.assign(model, { lines: new Map(), note: '' });
    return;
  }
  expect(orders).toHaveLength(model.orderCount);
  const reason = page.locator(`[id="${await checkout.payButton.getAttribute('aria-describedby')}"]:not(:empty)`);
  await expect(page.getByRole('dialog').or(page.getByRole('alert')).or(reason).first()).toBeVisible();
}
