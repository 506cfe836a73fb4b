import { produce } from 'immer';
import type { Countermeasure, System } from './schema.ts';

// The designer finds a countermeasure, command or file by its `id`, so a change keeps to it whatever another tab has
// removed. A run has a copy of the design that never changes, so its steps can go by place.

export interface Part {
  id?: string;
}

function complete(parts: Part[] = []): void {
  const taken = new Set(parts.map(({ id }) => id));
  const seen = new Set<string | undefined>([undefined]);
  for (const [index, part] of parts.entries()) {
    if (seen.has(part.id)) {
      let id = `#${index}`;
      while (taken.has(id)) id += '#';
      part.id = id;
    }
    seen.add(part.id);
  }
}

function completeLayer(countermeasures: Countermeasure[] = []): void {
  complete(countermeasures);
  for (const { layer } of countermeasures) completeLayer(layer);
}

/** A ready-made design, or one from the first release, has ids by implication. Each tab arrives at the same ones. */
export function withIds<Design extends System>(system: Design): Design {
  return produce(system, ({ countermeasures, commands, files }: System) => {
    completeLayer(countermeasures);
    complete(commands);
    complete(files);
  });
}

/** Nothing happens if it is gone. */
export function changePart<One extends Part>(parts: One[], { id }: One, recipe: (draft: One) => unknown): void {
  const part = parts.find((one) => one.id === id);
  if (part) recipe(part);
}

export function removePart(parts: Part[], { id }: Part): void {
  const index = parts.findIndex((one) => one.id === id);
  if (index >= 0) parts.splice(index, 1);
}

/** At `index`, or at the end. It is never there twice. */
export function addPart<One extends Part>(parts: One[], part: One, index = parts.length): void {
  if (!parts.some(({ id }) => id === part.id)) parts.splice(index, 0, part);
}
