import type { Block, Figure, Item, Section, Tag } from '#core/blocks.ts';
import type { Sheet, Stats } from '#core/engine/sheet.ts';
import type { TechnologyLine } from './lines.ts';
import { formatNumber } from '#core/rules/format.ts';
import { figureOf } from '#sheet/model/figures.ts';
import { BLOCK_RANK, present } from '#sheet/model/parts.ts';
import { COMBAT } from '#sheet/model/person.ts';
import { GEAR } from '#systems/gear/blocks.ts';

const STATES: Record<TechnologyLine['state'], Tag> = {
  active: { text: 'Active', tone: 'good' },
  idle: { text: 'Idle: suit not worn', tone: 'warn' },
  dormant: { text: 'Dormant', tone: 'neutral' },
};
const SOURCES = { new: '', used: 'bought used', crafted: 'crafted' };
const PERSONAL = { title: 'Personal technology', rank: BLOCK_RANK + 1 };

/** A character's, a robot's or a ship's. */
export function shieldBlock(shield: Stats['shield']): Block {
  const figures = shield && [
    figureOf(shield.life, { id: 'shield-life', label: 'Life points' }),
    figureOf(shield.defence, { id: 'shield-defence', label: 'Defence' }),
    figureOf(shield.regeneration, { id: 'shield-regeneration', label: 'Regeneration' }),
  ];
  return { id: 'shield', title: 'Shield', figures };
}

export function technologyItem(line: TechnologyLine): Item {
  const { uid, name, detail, state, host, techPoints, power, source, price, page, summary, effects } = line;
  return {
    id: uid,
    name,
    detail,
    price,
    page,
    summary,
    effects,
    idle: state === 'active' ? undefined : 'off',
    tags: present<Tag>([
      STATES[state],
      host && { text: `fitted to ${host}`, only: ['pdf'] },
      SOURCES[source] && { text: SOURCES[source], only: ['screen'] },
    ]),
    costs: present<Figure>([
      { id: 'tech-points', label: 'TP', isTerm: true, text: formatNumber(techPoints) },
      power !== 0 && {
        id: 'power-units',
        label: power === 1 ? 'power unit' : 'power units',
        text: formatNumber(power),
      },
    ]),
  };
}

export function technologyBlock({ gear, technology }: Stats): Block {
  const fitted = gear.flatMap(({ uid, status, technology: lines }) =>
    lines.map((line): Item => ({
      ...technologyItem(line),
      within: uid,
      ...(status === 'gone' && { only: ['screen'] }),
    })),
  );
  const personal = technology.map((line) => ({ ...technologyItem(line), shelves: { screen: PERSONAL } }));
  return { id: 'technology', title: 'Technology', look: 'stock', items: [...fitted, ...personal] };
}

export function describeTechnology(sheet: Sheet): Section[] {
  return [
    { ...COMBAT, blocks: [shieldBlock(sheet.shield)] },
    { ...GEAR, blocks: [technologyBlock(sheet)] },
  ];
}
