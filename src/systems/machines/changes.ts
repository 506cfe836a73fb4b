import { type ChangeGroup, pointsLeft, type Tracked, tracked } from '#core/advice/changes.ts';
import type { Difference } from '#core/advice/differences.ts';
import { isAtFixedPrice, thingAt, type Versions } from '#core/advice/rewrites.ts';
import { readAt } from '#core/character/edits.ts';
import type { Character, Path } from '#core/character/schema.ts';
import type { Sheet, Value } from '#core/engine/sheet.ts';
import { editsPurchase } from '#systems/gear/rewrites.ts';
import { HANGAR } from './hangar-file.ts';
import type { Machine } from './machine.ts';

// How two versions of a machine differ, for a preview or a review.

const GROUP: ChangeGroup = { title: HANGAR.contents, rank: 6 };
const LOWER_IS_BETTER = new Set(['price', 'frame-check', 'frame-hours', 'ai-check', 'ai-hours']);

export function figureId({ uid }: Machine, { id }: Value): string {
  return `${uid}/${id}`;
}

export function numbers({ machines, budgets }: Sheet): Tracked[] {
  return machines.flatMap((machine) => {
    const named = (value: Value): Partial<Tracked> => ({
      id: figureId(machine, value),
      name: machines.length > 1 ? `${machine.name}: ${value.name}` : value.name,
      lowerIsBetter: LOWER_IS_BETTER.has(value.id),
    });
    return [
      ...machine.figures.map((value) => tracked(GROUP, value, named(value))),
      ...machine.budgets.filter(({ id }) => !(id in budgets)).map((budget) => pointsLeft(budget, named(budget))),
    ];
  });
}

/** A ship's price is for all that is in it, and a robot's for its frame and components. */
function isPaidFor(character: Character, path: Path): boolean {
  const [list, index, part] = path;
  if (list === 'ships' && part && readAt(character, [list, index!, 'paid']) !== undefined) return true;
  if (list === 'robots' && thingAt(path).length === 2 && part !== 'components') return false;
  return isAtFixedPrice(character, path);
}

export function isRewrite(versions: Versions, one: Difference): boolean {
  if (one.path[2] === 'journeys') return false;
  return one.path[0] === 'hangar' || editsPurchase(versions, one, isPaidFor);
}
