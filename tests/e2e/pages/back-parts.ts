import type { Page } from 'playwright/test';
import { expect } from '../fixtures';
import { CartPage } from './cart-page';
import { CheckoutPage } from './checkout-page';
import { MenuPage } from './menu-page';

export const PHONE = { width: 390, height: 800 };
export const ANCHOR = '<a href="#visit" id="visit">Visit us</a>';

export function partsOf(page: Page) {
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
