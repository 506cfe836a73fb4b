import { error, LATER, shortOf, todo, unknown } from '#core/engine/problems.ts';
import type { Fault } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { BRIDGE } from '#systems/technomancy/bridge.ts';
import { type Placed, placed } from '#systems/technomancy/faults.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { levelIn, type Technomancer } from '#systems/technomancy/technomancer.ts';
import { waresOf } from './costs.ts';
import { type Held, OPTION_LISTS, type OptionList } from './held.ts';
import type { Needs, Option } from './schema.ts';
import { findTechnique, numeral } from './stats.ts';

const KINDS = { branches: 'a branch', mutations: 'a mutation', feats: 'a feat', uniques: 'a unique weapon' };

/** `who` starts each sentence. */
function unmet(user: Technomancer, held: Held, who: string, needs: Needs = {}): Fault[] {
  const { rules, choices, value } = user;
  const { technique } = held;
  const { skills, skillPerRank } = dataOf(rules).bridge;
  const lacking = (what: string, source?: Parameters<typeof error>[3]): Fault[] => [
    error('prerequisite', technique.id, `${who} needs ${what}.`, source),
  ];
  const level = (name: string, needed: number, has: number): Fault[] =>
    has >= needed ? [] : lacking(`${name} ${numeral(needed)}; you have ${has > 0 ? numeral(has) : 'not learnt it'}`);
  const ranks = needs.ranks?.computerUse ?? 0;
  const [total, needed] = [ranks && value(skills.computerUse).total, ranks * skillPerRank];
  const skill = `${valueName(rules, skills.computerUse)} ${needed} (${ranks} ranks); you have ${formatNumber(total)}`;
  return [
    ...level(technique.name, needs.level ?? 0, held.level),
    ...Object.entries(needs.techniques ?? {}).flatMap(([id, least]) =>
      level(findTechnique(rules, id)!.name, least, levelIn(choices, id)),
    ),
    ...(technique.branches ?? [])
      .filter((branch) => needs.branches?.includes(branch.id) && !held.branches.includes(branch))
      .flatMap(({ name }) => lacking(`the ${name} branch`)),
    ...(total < needed
      ? lacking(skill, { ruling: BRIDGE.skills, lacks: shortOf(skills.computerUse, needed - total) })
      : []),
  ];
}

export function levelFaults(user: Technomancer, held: Held, who: string): Fault[] {
  const { technique, level } = held;
  const least = dataOf(user.rules).learning.characterLevels[level - 1]!;
  const message = `${who} needs character level ${least}; you are level ${user.characterLevel}.`;
  return [
    ...(user.characterLevel < least
      ? [error('prerequisite', technique.id, message, { ruling: BRIDGE.techPoints, lacks: LATER })]
      : []),
    ...[technique, ...technique.levels.slice(0, level)].flatMap(({ needs }) => unmet(user, held, who, needs)),
  ];
}

export function optionFaults(user: Technomancer, held: Held, list: OptionList, option: Option, who: string): Fault[] {
  const level = list === 'branches' ? dataOf(user.rules).learning.branchLevel : undefined;
  return unmet(user, held, who, { level, ...option.needs });
}

function ownFaults(user: Technomancer, held: Held): Fault[] {
  const { technique, learnt, level, branches } = held;
  const { id, name, levels } = technique;
  const isBranchDue = technique.branches && level >= dataOf(user.rules).learning.branchLevel;
  const range = `${name} has levels I to ${numeral(levels.length)}, not ${formatNumber(learnt.level ?? 1)}.`;
  return [
    ...((learnt.level ?? 1) === level ? [] : [error('not-allowed', id, `${range} It counts as ${numeral(level)}.`)]),
    ...levelFaults(user, held, `${name} ${numeral(level)}`),
    ...(isBranchDue && branches.length === 0 ? [todo(id, `Choose a branch of ${name}. The first is included.`)] : []),
  ];
}

function purchaseFaults({ technique, learnt }: Held): Placed[] {
  const wares = waresOf(technique);
  return (learnt.purchases ?? []).flatMap(({ id, quantity = 1 }, index): Placed[] => {
    const place = ['purchases', index];
    if (!wares.some((ware) => ware.id === id)) return [[place, unknown(id, `a purchase for ${technique.name}`)]];
    const message = `A purchase for ${technique.name} has a quantity of ${formatNumber(quantity)}. It counts as none.`;
    return quantity < 0 ? [[place, error('not-allowed', id, message)]] : [];
  });
}

export function faultsOf(user: Technomancer, held: Held): Placed[] {
  const { technique, learnt } = held;
  const ofOptions = OPTION_LISTS.flatMap((list) =>
    (learnt[list] ?? []).flatMap((id, index) => {
      const option = held[list].find((one) => one.id === id);
      const faults = option
        ? optionFaults(user, held, list, option, `${option.name} (${technique.name})`)
        : [unknown(id, `${KINDS[list]} of ${technique.name}`)];
      return placed([list, index], faults);
    }),
  );
  return [...placed([], ownFaults(user, held)), ...ofOptions, ...purchaseFaults(held)];
}
