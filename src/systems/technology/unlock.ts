import { writeAt } from '#core/character/edits.ts';
import { pickSteps, type Step } from '#core/advice/unlock/steps.ts';
import { setStatus } from '#systems/gear/gear-edits.ts';
import type { Character, Path } from '#core/character/schema.ts';
import type { BudgetId, Fault, Lack } from '#core/engine/sheet.ts';
import { raisersOf, type Supplier } from '#core/advice/unlock/suppliers.ts';
import { findEntry, type Rules } from '#core/rules/rules.ts';
import type { Goal } from '#core/advice/unlock/goal.ts';
import { walk } from '#core/engine/walk.ts';
import type { Trial } from '#core/advice/unlock/trial.ts';
import { technologyOffer } from './offers.ts';
import type { Technology } from './schema.ts';

declare module '#core/advice/unlock/goal.ts' {
  interface Goals {
    /** Having a technology, and having it active. */
    technology: { pick: Technology };
    running: { pick: Technology };
  }
}

export function locks(rules: Rules, character: Character, goal: Goal): Fault[] | undefined {
  if (goal.kind !== 'technology' && goal.kind !== 'running') return undefined;
  const { kind, path, pick } = goal;
  const offer = technologyOffer(walk(rules, character), findEntry(rules, pick.id, 'technology')!, path, pick);
  return kind === 'running' ? offer.activeLocks : offer.locks;
}

/** Buying one: beside what needs it, if they must share an item. */
export function buyingSteps(trial: Trial, supplier: Supplier, lack: Lack, place: Path): Step[] {
  const listPath = lack.kind === 'entry' && lack.sameItem ? place.slice(0, -1) : ['technology'];
  return pickSteps(trial, supplier, lack, place, listPath, 'Buy');
}

/** Switching off what draws on a budget, or switching on what feeds it. */
function switchSteps({ rules, tally }: Trial, id: string, place: Path): Step[] {
  const charges = id === 'credits' ? [] : (tally.charges.get(id as BudgetId) ?? []);
  const drawing = new Set(charges.map(({ path }) => path.join()));
  const tried = new Set<string>();
  return tally.fittings.flatMap(({ entry, path, state, grade }) => {
    const feeds = state === 'dormant' && raisersOf(rules, id).some((raiser) => raiser.entry === entry);
    // One of several alike will do.
    const likeness = [entry.id, grade, state].join();
    if (path.join() === place.join() || !(feeds || drawing.has(path.join())) || tried.has(likeness)) return [];
    tried.add(likeness);
    const name = `${entry.name} ${feeds ? 'active' : 'dormant'}`;
    const recipe = (draft: Character): void => writeAt(draft, [...path, 'active'], feeds ? undefined : false);
    return [{ name, recipe, kind: name, label: `Make ${name}` }];
  });
}

function carrySteps({ tally }: Trial, place: Path): Step[] {
  const item = tally.items.find(({ index, gear }) => index === place[1] && gear.status === 'stored');
  if (!item) return [];
  const recipe = (draft: Character): void => setStatus(draft, Number(place[1]), 'carried');
  return [{ recipe, kind: 'carry', name: `the ${item.entry.name} carried`, label: `Carry the ${item.entry.name}` }];
}

export function supplies(trial: Trial, lack: Lack, place: Path): Step[] {
  if (lack.kind === 'carried') return carrySteps(trial, place);
  return lack.kind === 'value' ? switchSteps(trial, lack.id, place) : [];
}
