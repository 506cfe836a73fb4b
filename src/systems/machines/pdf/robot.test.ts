import { expect, test } from 'vitest';
import { newHangar } from '#systems/machines/hangar-file.ts';
import { derive } from '#core/engine/derive.ts';
import { robotSubjects } from '#systems/machines/text/robot-lines.ts';
import { pdfPages } from '#testing/pdf-text.ts';
import { layoutFaults, print, squeezed } from '#testing/printing.ts';
import { warden } from '#testing/robots.ts';
import { rules } from '#testing/rules.ts';

const hangar = { ...newHangar('', 1), robots: [warden, {}] };

test('each robot starts a page, and nothing on it overlaps', async () => {
  const { bytes } = await print(hangar, 'a4', {}, { pages: ['machines'] });
  const pages = await pdfPages(bytes);
  for (const text of ['Warden', 'PILOTED BY ILA', 'Firewall Package', 'Mechanical Engineering 210, 105 hours'])
    expect(squeezed(pages.slice(0, -1).join())).toContain(squeezed(text));
  expect(pages.at(-1)).toContain('New robot');
  expect(await layoutFaults(bytes, 'a4')).toEqual([]);
});

test('a stat block has its figures under the pilot and under the AI', () => {
  expect(Object.fromEntries(robotSubjects(derive(rules, hangar).machines[0]))).toMatchObject({
    'Piloted by Ila': 'Attack 120, Defence 90, Initiative −10, Actions 1, Movement 4 (15 m)',
    'Run by its AI': 'Attack 65, Defence 20, Initiative −10, Actions 1, Movement 4 (15 m)',
    Access: 'Expert Panel, Security 140',
  });
});
