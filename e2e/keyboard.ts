import { expect } from '@playwright/test';

// The moves of a player who has only a keyboard.

const MOST_TABS = 300;

/** Notes each key that leaves the focus on the body, or under a sticky bar. */
export async function watchFocus(page) {
  await page.addInitScript(() => {
    globalThis.focusFaults = [];
    addEventListener('keyup', ({ key }) => {
      const focused = document.activeElement;
      if (focused === document.body) globalThis.focusFaults.push(`${key} left the focus on the body.`);
      if (key !== 'Tab') return;
      const { left, top, width, height } = focused.getBoundingClientRect();
      let over = document.elementFromPoint(left + width / 2, top + height / 2);
      while (over && getComputedStyle(over).position !== 'sticky') over = over.parentElement;
      if (over?.contains(focused) === false) globalThis.focusFaults.push(`A bar hides ${focused.outerHTML}`);
    });
  });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  expect(await page.evaluate(() => globalThis.focusFaults)).toEqual([]);
}

function keyTowards(wanted) {
  if (wanted === document.activeElement) return undefined;
  const isBehind = document.activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBehind ? 'Shift+Tab' : 'Tab';
}

/** Tabs forwards or backwards to a control, and presses `keys` there. */
export async function tabTo(control, ...keys) {
  const page = control.page();
  const element = await control.elementHandle();
  for (let tabs = 0, key; (key = await element.evaluate(keyTowards)); tabs++) {
    if (tabs > MOST_TABS) throw new Error(`Tab does not reach ${control}.`);
    await page.keyboard.press(key);
  }
  await press(page, ...keys);
}
