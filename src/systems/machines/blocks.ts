import type { Block, Figure, Part, Section } from '#core/blocks.ts';
import type { Budget, Value } from '#core/engine/sheet.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { figureOf } from '#sheet/model/figures.ts';
import { FULL_SHEETS, present } from '#sheet/model/parts.ts';
import { HANGAR } from './hangar-file.ts';
import { type Machine, sectionId } from './machine.ts';

/** A figure that is not shown as its value's total, and so is not announced as that. */
export function worded(value: Value, text: string, label = value.name): Figure {
  return figureOf(value, { label, text, spoken: `${label}: ${text}` });
}

export function priceFigure({ price }: Machine): Figure {
  return worded(price, formatCredits(price.total));
}

export function inUse({ spent, total }: Budget): string {
  return `${formatNumber(spent)} of ${formatNumber(total)}`;
}

/** `make` is what heads its page. The screen has those figures on its cards. */
export function machineSection(machine: Machine, make: Figure[], blocks: Block[]): Section {
  const { kind, name, notes } = machine;
  return {
    id: sectionId(machine),
    title: name,
    tab: HANGAR.name,
    layout: kind,
    blocks: [
      { id: 'make', title: 'Make', only: ['pdf', 'text'], figures: [...make, priceFigure(machine)] },
      ...blocks,
      { id: 'notes', title: 'Notes', look: 'prose', only: FULL_SHEETS, notes: present([notes?.trim()]) },
    ],
  };
}

/** So that a layout can name the blocks that it places, and keep the rest. */
export function byId<Thing extends Part>(parts: Thing[] = []): Partial<Record<string, Thing>> {
  return Object.fromEntries(parts.map((part) => [part.id, part]));
}
