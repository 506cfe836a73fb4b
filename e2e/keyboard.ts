import { expect } from '@playwright/test';

// The moves of a player who has only a keyboard.

const MOST_TABS = 300;

/** What is wrong with the focus, if anything. */
function focusFault() {
  const focused = document.activeElement;
  if (focused === document.body) return 'The focus is on the body.';
  if (focused.tabIndex < 0) return undefined;
  const { left, top, width, height } = focused.getBoundingClientRect();
  let over = document.elementFromPoint(left + width / 2, top + height / 2);
  while (over && getComputedStyle(over).position !== 'sticky') over = over.parentElement;
  return over && !over.contains(focused) ? `A bar hides ${focused.ariaLabel ?? focused.textContent}.` : undefined;
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    expect(await page.evaluate(focusFault), `after ${key}`).toBeUndefined();
  }
}

/** Tabs forwards or backwards to a control, and presses `keys` there. */
export async function tabTo(control, ...keys) {
  const page = control.page();
  const element = await control.elementHandle();
  const nextKey = (wanted) => {
    if (wanted === document.activeElement) return undefined;
    const isBehind = document.activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
    return isBehind ? 'Shift+Tab' : 'Tab';
  };
  for (let tabs = 0, key; (key = await element.evaluate(nextKey)); tabs++) {
    if (tabs > MOST_TABS) throw new Error(`Tab does not reach ${control}.`);
    await page.keyboard.press(key);
    const fault = await page.evaluate(focusFault);
    if (fault) throw new Error(fault);
  }
  await press(page, ...keys);
}
