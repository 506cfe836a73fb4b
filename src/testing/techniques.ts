import { outlineOf } from '#sheet/model/outline.ts';
import { figuresOf } from '#systems/technomancy/techniques/figures.ts';
import { findTechnique, formOf } from '#systems/technomancy/techniques/stats.ts';
import { example } from './examples.ts';
import { moduleRules } from './modules.ts';

/** A Scientist, with 75 tech points a level, credits to spare and Technomancy on. */
export function technomancer(level, techniques, { module = {}, ...choices } = {}) {
  return example({
    class: { id: 'scientist' },
    levels: Array.from({ length: level }, () => ({})),
    ledger: [{ credits: 100_000 }],
    modules: { technomancy: { on: true, techniques, ...module } },
    ...choices,
  });
}

/** A technique's figures at a level, for someone who has nothing else. */
export function techniqueFigures(rules, id, level, { branch, characterLevel = 1 } = {}) {
  const technique = findTechnique(rules, id);
  const options = technique?.branches?.filter((one) => one.id === branch);
  return technique ? figuresOf(rules, formOf(technique, level, { characterLevel }, options)) : [];
}

/** The sheet, with the blocks that Technomancy draws on it. */
export function describedSheet(character) {
  const { sheet, sections } = outlineOf(moduleRules, character);
  return { ...sheet, blocks: sections.find(({ id }) => id === 'technomancy').blocks };
}
