import { expect } from '@playwright/test';

/** The preview's first page has ink on it. */
export async function expectDrawn(page) {
  const canvas = page.getByRole('img', { name: /^Page 1 of/ }).locator('canvas');
  const darkPixels = (drawn) =>
    drawn
      .getContext('2d')
      .getImageData(0, 0, drawn.width, drawn.height)
      .data.filter((value, index) => index % 4 === 0 && value < 128).length /
    (drawn.width * drawn.height);
  await expect.poll(() => canvas.evaluate(darkPixels)).toBeGreaterThan(0.003);
  expect(await canvas.evaluate(darkPixels)).toBeLessThan(0.2);
}
