import { expect, test } from 'vitest';
import { newHangar } from '#systems/machines/hangar-file.ts';
import { pdfPages } from '#testing/pdf-text.ts';
import { layoutFaults, print, squeezed } from '#testing/printing.ts';
import { warden } from '#testing/robots.ts';

const hangar = { ...newHangar('', 1), robots: [warden, {}] };

test('each robot starts a page, and nothing on it overlaps', async () => {
  const { bytes } = await print(hangar, 'a4', {}, { pages: ['machines'] });
  const pages = await pdfPages(bytes);
  for (const text of ['Warden', 'PILOTED BY ILA', 'Firewall Package', 'Mechanical Engineering 210, 105 hours'])
    expect(squeezed(pages.slice(0, -1).join())).toContain(squeezed(text));
  expect(pages.at(-1)).toContain('New robot');
  expect(await layoutFaults(bytes, 'a4')).toEqual([]);
});
