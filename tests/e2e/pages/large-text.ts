import type { Page } from 'playwright/test';

/** Runs in the page. Each drawn text, its size, and the box that cuts it off, if one does. */
function readTexts() {
  const root = document.querySelector('order-storefront')!.shadowRoot!;
  const scope = [...root.querySelectorAll('dialog:modal')].at(-1) ?? root;
  const parentOf = (element: Element) => (element.matches(':modal, :popover-open') ? null : element.parentElement);

  function isCut(text: Text) {
    const range = new Range();
    range.selectNode(text);
    const drawn = range.getBoundingClientRect();
    // Glyphs stand a little taller than a tight line.
    const slack = parseFloat(getComputedStyle(text.parentElement!).fontSize) / 4;
    let [scrollsX, scrollsY] = [false, false];
    for (let box: Element | null = text.parentElement; box; box = parentOf(box)) {
      const style = getComputedStyle(box);
      // Read by screen readers only, or an excerpt whose whole is one tap away.
      if (style.clipPath !== 'none' || style.webkitLineClamp !== 'none') return false;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isEdge = box.matches('button, [part=base]') || style.contentVisibility === 'auto';
      scrollsX ||= /auto|scroll/.test(style.overflowX);
      scrollsY ||= /auto|scroll/.test(style.overflowY);
      if (!scrollsX && (isEdge || style.overflowX !== 'visible') && (drawn.left < left - 2 || drawn.right > right + 2))
        return true;
      if (
        !scrollsY &&
        (isEdge || style.overflowY !== 'visible') &&
        (drawn.top < top - slack || drawn.bottom > bottom + slack)
      )
        return true;
    }
    return false;
  }

  return [...scope.querySelectorAll('*')].flatMap((element) => {
    const texts = [...element.childNodes].filter((node): node is Text => node instanceof Text && !!node.data.trim());
    if (texts.length === 0 || !element.checkVisibility({ contentVisibilityAuto: true })) return [];
    const text = `${element.localName} ${texts.map(({ data }) => data).join('')}`;
    return { text, size: parseFloat(getComputedStyle(element).fontSize), isCut: texts.some(isCut) };
  });
}

/** Doubles the browser's font size on a phone, lists each text that does not double or is cut off, and puts both back. */
export async function faultsAtDoubleSize(page: Page) {
  const viewport = page.viewportSize()!;
  const browser = await page.context().newCDPSession(page);
  const setSize = (standard: number) => browser.send('Page.setFontSizes', { fontSizes: { standard } });
  await page.setViewportSize({ width: 390, height: 800 });
  const usual = await page.evaluate(readTexts);
  await setSize(32);
  const large = await page.evaluate(readTexts);
  await setSize(16);
  await browser.detach();
  await page.setViewportSize(viewport);
  // Headings that grow with the element's width start above their smallest size.
  const hasGrown = (text: string, size: number) =>
    usual.every((each) => each.text !== text) ||
    usual.some((each) => each.text === text && size >= each.size * (text.startsWith('h2') ? 1.6 : 1.99));
  return [
    ...large.filter(({ text, size }) => !hasGrown(text, size)).map(({ text }) => `not doubled: ${text}`),
    ...large.filter(({ isCut }) => isCut).map(({ text }) => `cut off: ${text}`),
  ];
}
