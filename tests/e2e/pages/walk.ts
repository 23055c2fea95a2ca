import { expect, type Locator, type Page } from 'playwright/test';
import { expectAccessible } from '../fixtures';
import { faultsAtDoubleSize } from './large-text';

/** Runs in the page. Only colours differ in the dark, so only the rules about colour are run again. */
async function scanBothSchemes() {
  const element = document.querySelector('order-storefront')!;
  // What lies under a modal dialog is inert, and dimmed on purpose.
  const scope = [...element.shadowRoot!.querySelectorAll('dialog:modal')].at(-1) ?? document;
  const found: string[] = [];
  for (const [scheme, runOnly] of [['light'], ['dark', ['color-contrast', 'link-in-text-block']]] as const) {
    element.setAttribute('color-scheme', scheme);
    const isDark = () => !!element.shadowRoot!.querySelector('[data-scheme=dark]');
    do await new Promise(requestAnimationFrame);
    while (
      isDark() !== (scheme === 'dark') ||
      element.shadowRoot!.getAnimations().some(({ playState }) => playState === 'running')
    );
    const { violations } = await (window as any).axe.run(scope, {
      resultTypes: ['violations'],
      ...(runOnly && { runOnly }),
    });
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node: any) => `${scheme} ${id}: ${node.html} ${node.failureSummary}`));
    }
  }
  return found;
}

/** Goes from screen to screen, and has axe check each in light and in dark. */
export class Walk {
  readonly seen = new Set<string>();

  constructor(readonly page: Page) {}

  go(location: string) {
    return this.page.locator('order-storefront').evaluate((element: any, to) => element.navigate(to), location);
  }

  press(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).first().click();
  }

  /** `sign` shows that the screen has its data. */
  async check(name: string, sign: Locator | string | RegExp) {
    const locator = typeof sign === 'string' || sign instanceof RegExp ? this.page.getByText(sign) : sign;
    await expect(locator.filter({ visible: true }).first(), name).toBeVisible();
    // The first scan leaves axe in the page, which spares the others from loading it.
    if (!(await this.page.evaluate(() => 'axe' in window))) await expectAccessible(this.page);
    expect.soft(await this.page.evaluate(scanBothSchemes), name).toEqual([]);
    expect.soft(await faultsAtDoubleSize(this.page), name).toEqual([]);
    this.seen.add(name);
  }

  async visit(pattern: string, sign: Locator | string | RegExp, id = '') {
    await this.go(pattern.replace(/\{\w+\}/g, id));
    await this.check(pattern, sign);
  }

  /** Checks the open dialog of this title, and closes it. `file` is the source file that draws it. */
  async dialog(file: string, title: string | RegExp, sign: string | RegExp = /\w/) {
    const dialog = this.page.getByRole('dialog', { name: title });
    await this.check(file, dialog.getByText(sign));
    await dialog.getByRole('button', { name: 'Close' }).last().click();
    await expect(dialog).toBeHidden();
  }
}
