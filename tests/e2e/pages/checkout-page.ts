import { expect, type Locator, type Page } from 'playwright/test';

export const APPROVED_CARD = '4242 4242 4242 4242';
export const DECLINED_CARD = '4000 0000 0000 0002';

export class CheckoutPage {
  readonly summary: Locator;
  readonly payButton: Locator;
  readonly confirmation: Locator;

  constructor(readonly page: Page) {
    this.summary = page.getByRole('region', { name: 'Order summary' });
    this.payButton = page.getByRole('button', { name: /^(Pay|Place order) \$/ });
    this.confirmation = page.getByRole('heading', { name: /^Thank you/ });
  }

  field(name: string | RegExp) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  async unfold(title: 'Contact' | 'For the kitchen' | 'Have a coupon?') {
    const fold = this.page.locator('details', { has: this.page.getByRole('heading', { name: title }) });
    if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click();
  }

  async fillContact({ name = 'Test Guest', phone = '(212) 555-0188', email = '' } = {}) {
    await this.unfold('Contact');
    await this.field('Name').fill(name);
    await this.field('Phone').fill(phone);
    if (email) await this.field(/^Email/).fill(email);
  }

  async choose(method: 'Card' | 'Pay in store' | 'Cash') {
    const methods = this.page.getByRole('radiogroup', { name: 'Payment Type' });
    await methods.getByRole('radio', { name: method, exact: true }).check();
  }

  async fillCard(number = APPROVED_CARD) {
    await this.field('Card number').fill(number);
    await this.field('Expiration date').fill('12/49');
    await this.field('CVV').fill('123');
    await this.field('Name on card').fill('Test Guest');
  }

  /** Presses the button and waits for the confirmation. */
  async placeOrder() {
    await this.payButton.click();
    await expect(this.confirmation).toBeVisible();
  }

  async payInStore() {
    await this.fillContact();
    await this.choose('Pay in store');
    await this.placeOrder();
  }

  async payByCard(number = APPROVED_CARD) {
    await this.fillContact();
    await this.fillCard(number);
    await this.placeOrder();
  }
}
