import type { Block, Figure, Item, Section, Shown } from '#core/blocks.ts';
import { type Formula, formulaText } from '#core/engine/formula.ts';
import { bridgedDamage, inMetres } from './arithmetic.ts';
import { formatNumber } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { optionalModules } from '#core/rules/modules.ts';
import type { Rules } from '#core/rules/rules.ts';
import { shown } from '#sheet/model/figures.ts';
import { FULL_SHEETS } from '#sheet/model/parts.ts';

// How an optional module shows its own game's figures beside the bridged ones.

type Side = string | Shown | undefined;

function asShown(side: Side): Shown | undefined {
  return typeof side === 'string' ? { text: side } : side;
}

/** A side that is left out is drawn as a dash. */
export function figure(id: string, label: string, own: Side, bridged?: Side): Figure {
  return { id, label, own: asShown(own), ...asShown(bridged) };
}

export function distanceFigure(id: string, label: string, feet: number): Figure {
  return figure(id, label, `${formatNumber(feet)} ft`, `${formatNumber(inMetres(feet))} m`);
}

export function damageFigure(id: string, label: string, dice: Formula, ruling: string): Figure {
  return figure(id, label, formulaText(dice), shown(bridgedDamage(dice, ruling)));
}

/** The game that a module's own figures belong to. */
export function ownGameOf(rules: Rules, module: string): string {
  return withId(optionalModules(rules), module)!.optional.system;
}

/** A module's section of cards, and what it adds to the gear. */
export function moduleSections(rules: Rules, id: string, cards: Block[], made: Item[]): Section[] {
  const { name, optional, attribution } = withId(optionalModules(rules), id)!;
  const items = made.map((item): Item => ({ ...item, only: FULL_SHEETS, tags: [{ text: 'Carried', only: ['pdf'] }] }));
  const blocks = cards.map((block): Block => ({ ...block, look: 'cards' }));
  return [
    { id: 'gear', title: 'Gear', blocks: [{ id, title: `From ${name}`, look: 'stock', items }] },
    { id, title: name, ownGame: optional.system, attribution, blocks },
  ];
}
