import { expect } from '@playwright/test';
import { linkTo } from '#documents/exchange/link.ts';
import { pick } from '../roster.ts';
import { DESKTOP, PHONE } from './inspect.ts';

// The ways from one place to the next. Each is a function of the page.

const click = (role, name) => (page) =>
  page
    .getByRole(role, { name, exact: typeof name === 'string' })
    .first()
    .click();

export const press = (name) => click('button', name);
export const radio = (name) => click('radio', name);
export const tab = (name) => click('tab', name);
export const flip = (name) => click('switch', name);
export const link = (name) => click('link', name);
export const type = (label, text) => (page) => page.getByLabel(label, { exact: true }).fill(text);
export const select = (label, option) => (page) => page.getByLabel(label, { exact: true }).selectOption(option);
export const key = (name) => (page) => page.keyboard.press(name);
export const importing = (file) => (page) => pick(page, file);
export const onPhone = (page) => page.setViewportSize(PHONE);
export const unfold = (page) => page.locator('details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
export const shared = (document) => async (page) => page.goto(await linkTo('./', document));

/** Closes every dialog and popover. */
export async function close(page) {
  await expect(async () => {
    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').count()).toBe(0);
  }).toPass({ intervals: [20] });
}

/** Starts afresh at an address. */
export const at = (address) => async (page) => {
  await close(page);
  await page.setViewportSize(DESKTOP);
  await page.goto(`./#${address}`);
};
