import type { Item, Section } from '#core/blocks.ts';
import type { ModuleCard } from '#core/engine/optional/sheet.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { FULL_SHEETS } from './parts.ts';

function itemOf({ figures, ...card }: ModuleCard): Item {
  return {
    ...card,
    id: card.name,
    figures: figures.map(({ name, own, bridged }) => ({ id: name, label: name, own, ...bridged })),
  };
}

/** The cards of the modules that do not yet describe themselves. */
export function moduleSections({ modules }: Sheet, described: Section[]): Section[] {
  return modules
    .filter((module) => !described.some(({ id }) => id === module.id))
    .flatMap(({ id, name, system, attribution, sections, gear }): Section[] => [
      {
        id: 'gear',
        title: 'Gear',
        blocks: [
          {
            id,
            title: `From ${name}`,
            look: 'stock',
            items: gear.map((one) => ({ ...one, id: one.name, only: FULL_SHEETS })),
          },
        ],
      },
      {
        id,
        title: name,
        ownGame: system,
        attribution,
        blocks: sections.map(({ title, cards }) => ({ id: title, title, look: 'cards', items: cards.map(itemOf) })),
      },
    ]);
}
