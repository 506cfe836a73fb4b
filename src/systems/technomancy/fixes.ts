import type { Difference } from '#core/advice/differences.ts';
import { type Ladder, WORK_LOST, type Remedy, setting } from '#core/advice/fixes/remedy.ts';
import type { Spending } from '#core/advice/fixes/spending.ts';
import { isIndex, thingAt, type Versions } from '#core/advice/rewrites.ts';
import { shortfallOf, type Trial } from '#core/advice/unlock/trial.ts';
import { readAt, writeAt } from '#core/character/edits.ts';
import { isSame } from '#core/character/same.ts';
import type { Character, Path } from '#core/character/schema.ts';
import { isWithin } from '#core/engine/problems.ts';
import type { BudgetId, Charge } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import { walk } from '#core/engine/walk.ts';
import { formatNumber, oneLine } from '#core/rules/format.ts';
import { entryName, withId } from '#core/rules/lookups.ts';
import type { Fixes } from '#core/system.ts';
import { priceOf } from './bridge.ts';
import { copyDcOf } from './devices/costs.ts';
import { planOf } from './devices/plan.ts';
import type { Device } from './devices/schema.ts';
import { dataOf } from './schema.ts';
import { choicesOf, nameOr, pathTo } from './stored.ts';
import { type Held, heldBy, OPTION_LISTS } from './techniques/held.ts';
import type { Option } from './techniques/schema.ts';
import { numeral } from './techniques/stats.ts';
import { nameOfId, nameOfKey } from './words.ts';

function chargesAt({ tally }: Trial, path: Path, budget: BudgetId): Charge[] {
  return (tally.charges.get(budget) ?? []).filter((one) => isSame(one.path, path));
}

/** As it was charged, or else as the file has it. */
function ownName(trial: Trial, path: Path): string {
  const [charged] = [...chargesAt(trial, path, 'tech-points'), ...chargesAt(trial, path, 'credits')];
  if (charged) return oneLine(charged.label);
  const key = String(path.findLast((step) => !isIndex(step)));
  const thing = readAt<string | { id?: string; name?: string }>(trial.character, path);
  const { id, name } = typeof thing === 'object' ? thing : { id: typeof thing === 'string' ? thing : undefined };
  return nameOr(
    name,
    id ? (nameOfId(trial.rules, id, key) ?? entryName(trial.rules, id)) : `the ${nameOfKey(key) ?? key}`,
  );
}

/** "Sonar on Gnat", "AI from Gnat". */
function nameAt(trial: Trial, path: Path): string {
  if (path.length === pathTo().length) return `everything from ${withId(trial.rules.packs, 'technomancy')!.name}`;
  const holder = thingAt(path.slice(0, -1));
  const isAlone = holder.length === 0 || chargesAt(trial, path, 'credits').length > 0;
  return ownName(trial, path) + (isAlone ? '' : ` from ${ownName(trial, holder)}`);
}

function removal(trial: Trial, path: Path): Remedy {
  return setting(`Remove ${nameAt(trial, path)}`, WORK_LOST.removes, path, undefined);
}

function heldAt({ rules, character }: Trial, path: Path): Held | undefined {
  return heldBy(rules, choicesOf(character)).find((held) => isSame(held.path, path));
}

/** Every level below its own, from the top, without the options that go with a level that is gone. */
function lowerLevels({ rules }: Trial, held: Held): Ladder {
  const { technique, learnt, path } = held;
  const { branchLevel } = dataOf(rules).learning;
  const nameFor = (level: number): string => `${technique.name} ${numeral(level)}`;
  const top = Math.min((learnt.level ?? 1) - 1, technique.levels.length);
  return Array.from({ length: top }, (_, index) => top - index).map((level) => ({
    label: `Lower ${nameFor(held.level)} to ${level === held.level ? `level ${level}` : nameFor(level)}`,
    loss: WORK_LOST.lowers,
    recipe(draft) {
      writeAt(draft, [...path, 'level'], level);
      for (const list of OPTION_LISTS) {
        const isLost = ({ needs }: Option): boolean =>
          (needs?.level ?? 0) > level || ((list === 'branches' || !!needs?.branches) && branchLevel > level);
        const lost = held[list].filter(isLost);
        writeAt(
          draft,
          [...path, list],
          learnt[list]?.filter((id) => !withId(lost, id)),
        );
      }
    },
  }));
}

/** Latest first. */
function withoutOptions(trial: Trial, { learnt, path }: Held): Ladder {
  const places = OPTION_LISTS.flatMap((list) => (learnt[list] ?? []).map((_, index) => [...path, list, index]));
  return places.toReversed().map((place) => ({ ...removal(trial, place), loss: WORK_LOST.lowers }));
}

/** As much of a purchase, or as many copies of a device, as can be kept while saving `over` credits. */
function fewer(trial: Trial, { path, amount }: Spending, over: number): Ladder {
  const { rules, character } = trial;
  function keeping(key: string, least: number, priceOfOne: (count: number) => number): Ladder {
    const count = readAt<number>(character, [...path, key]) ?? least;
    if (count <= least) return [];
    const kept = Math.max(least, count - Math.ceil(over / priceOfOne(count)));
    const label = `Lower the ${key} of ${nameAt(trial, path)} to ${formatNumber(kept)}`;
    return [setting(label, WORK_LOST.lowers, [...path, key], kept === least ? undefined : kept)];
  }
  if (path.at(-2) === 'purchases') return keeping('quantity', 1, (count) => amount / count);
  if (path.at(-2) !== 'devices') return [];
  return keeping('copies', 0, () => priceOf(rules, copyDcOf(planOf(rules, readAt<Device>(character, path)!)!)));
}

export const fixes: Fixes = {
  removal,
  remedies(trial, { path }) {
    const held = heldAt(trial, path);
    return [held ? lowerLevels(trial, held) : [], [removal(trial, path)]];
  },
  cuts(trial, error, spending) {
    const held = heldAt(trial, spending.path);
    if (!held) return error.subject === 'credits' ? fewer(trial, spending, shortfallOf(error)) : [];
    const hasExtras = chargesAt(trial, held.path, error.subject as BudgetId).length > 1;
    return [...(hasExtras ? withoutOptions(trial, held) : []), ...lowerLevels(trial, held)];
  },
};

/** Play may rename things and add to them. An addition is a rewrite if it makes a thing cheaper, as a device's flaw does. */
export function isRewrite({ rules, before, after }: Versions, { path, earlierPath, isGrowth }: Difference): boolean {
  if (path.at(-1) === 'name' || path.at(-1) === 'key') return false;
  const length = path.findIndex(isIndex) + 1;
  if (!isGrowth || length === 0 || length === path.length) return !isGrowth;
  function cost(character: Character, place: Path): number {
    const charges = walk(rules, character).charges.get('credits') ?? [];
    return sum(charges.filter((charge) => isWithin(charge.path, place.slice(0, length))));
  }
  return cost(after, path) < cost(before, earlierPath);
}
