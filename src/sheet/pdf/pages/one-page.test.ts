import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { derive } from '#core/engine/derive.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { legalCases } from '#testing/cases.ts';
import { hugeCharacter } from '#testing/huge-character.ts';
import { moduleRules as rules } from '#testing/modules.ts';
import { pdfPages } from '#testing/pdf-text.ts';
import { layoutFaults, squeezed } from '#testing/printing.ts';
import { outlineOf } from '#sheet/model/outline.ts';
import { makePdfInNode } from '#sheet/pdf/in-node.ts';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../../documents/samples/v1-${name}.json`, import.meta.url)));
const [mara, tamsin] = [sample('mara-voss'), sample('modules')];

describe.each(['a4', 'letter'])('one page of %s', (paper) => {
  async function pageOf(character, change = {}) {
    const subjects = [{ character, sheet: { ...derive(rules, character), ...change } }];
    const { bytes } = await makePdfInNode({ rules, subjects, paper, layout: 'one-page', pages: [] });
    const [page, ...rest] = await pdfPages(bytes);
    expect([rest, await layoutFaults(bytes, paper)]).toEqual([[], []]);
    return page;
  }

  it('has long names whole', async () => {
    const name = 'Lady Maria Guadalupe de los Remedios Voss y Fernández de Córdoba, Third Warden of the Outer Rim';
    const [player, campaign] = [
      'Christopher Featherstonehaugh-Cholmondeley',
      'The Long Road Home from the Vega Sector',
    ];
    const gun = 'Grandmother’s pearl-handled last word in any argument';
    const page = await pageOf({ ...mara, name, player, gear: [{ id: 'heavy-pistol', name: gun }] }, { campaign });
    for (const words of [name, player, campaign, gun]) expect(squeezed(page)).toContain(squeezed(words));
    expect(page).not.toContain('…');
  });

  it('counts things of one name, and what is stored', async () => {
    const gear = [{ id: 'heavy-pistol' }, { id: 'heavy-pistol', quantity: 2 }, { id: 'smg', status: 'stored' }];
    expect(await pageOf({ ...mara, gear, technology: [] })).toMatch(/GEAR.* 1 more on the full sheet Heavy Pistol × 3/);
  });

  it.each(['W', 'Iron Will of the ', 'i'])('names or counts every item, with names like “%s”', async (word) => {
    const [{ id }] = entriesOf(rules, 'equipment');
    const gear = Array.from({ length: 200 }, (_, n) => ({ id, name: `${word.repeat(2)}#${n}` }));
    const page = await pageOf({ ...mara, gear, technology: [] });
    expect(page.match(/#\d+/g).length + Number(/GEAR.* (\d+) more/.exec(page)[1])).toBe(200);
  });

  it('names the techniques', async () => {
    const { items } = outlineOf(rules, tamsin)
      .sections.flatMap(({ blocks }) => blocks)
      .find(({ id }) => id === 'techniques');
    const list = /TECHNOMANCY.*GEAR/.exec(await pageOf(tamsin))[0];
    for (const { name } of items) expect(list).toContain(name);
  });

  it('holds the most that a character can have', async () => {
    const { fields, technological } = derive(rules, hugeCharacter);
    const skills = Array.from({ length: 40 }, (_, n) => ({
      ...technological[0],
      name: `A skill that a GM thought of, ${n}`,
    }));
    const change = { campaign: 'W'.repeat(200), fields: [...fields, { skills }] };
    const page = await pageOf(
      { ...hugeCharacter, modules: tamsin.modules, portrait: sample('every-key').portrait },
      change,
    );
    expect(page).toMatch(/SKILLS.* 30 more on the full sheet.*ABILITIES/);
    for (const { character } of legalCases.slice(-4)) await pageOf(character);
  });
});
