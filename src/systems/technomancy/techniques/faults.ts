import type { Path } from '#core/character/schema.ts';
import { error, LATER, shortOf, todo, unknown } from '#core/engine/problems.ts';
import type { Fault } from '#core/engine/sheet.ts';
import { formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import { BRIDGE } from '#systems/technomancy/bridge.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { waresOf } from './costs.ts';
import { type Held, OPTION_LISTS, type OptionList, type Student } from './held.ts';
import { levelIn } from './levels.ts';
import type { Needs, Option } from './schema.ts';
import { findTechnique, numeral } from './stats.ts';

const KINDS = { branches: 'a branch', mutations: 'a mutation', feats: 'a feat', uniques: 'a unique weapon' };

/** `who` starts each sentence. */
function unmet(student: Student, held: Held, who: string, needs: Needs = {}): Fault[] {
  const { rules, choices, totalOf } = student;
  const { technique } = held;
  const { skills, skillPerRank } = dataOf(rules).bridge;
  const lacking = (what: string, source?: Parameters<typeof error>[3]): Fault[] => [
    error('prerequisite', technique.id, `${who} needs ${what}.`, source),
  ];
  const level = (name: string, needed: number, has: number): Fault[] =>
    has >= needed ? [] : lacking(`${name} ${numeral(needed)}; you have ${has > 0 ? numeral(has) : 'not learnt it'}`);
  const ranks = needs.ranks?.computerUse ?? 0;
  const [total, needed] = [ranks && totalOf(skills.computerUse), ranks * skillPerRank];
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

export function levelFaults(student: Student, held: Held, who: string): Fault[] {
  const { technique, level } = held;
  const least = dataOf(student.rules).learning.characterLevels[level - 1]!;
  const message = `${who} needs character level ${least}; you are level ${student.level}.`;
  return [
    ...(student.level < least
      ? [error('prerequisite', technique.id, message, { ruling: BRIDGE.techPoints, lacks: LATER })]
      : []),
    ...[technique, ...technique.levels.slice(0, level)].flatMap(({ needs }) => unmet(student, held, who, needs)),
  ];
}

export function optionFaults(student: Student, held: Held, list: OptionList, option: Option, who: string): Fault[] {
  const level = list === 'branches' ? dataOf(student.rules).learning.branchLevel : undefined;
  return unmet(student, held, who, { level, ...option.needs });
}

type Placed = [Path, Fault];

function ownFaults(student: Student, held: Held): Fault[] {
  const { technique, learnt, level, branches } = held;
  const { id, name, levels } = technique;
  const isBranchDue = technique.branches && level >= dataOf(student.rules).learning.branchLevel;
  const range = `${name} has levels I to ${numeral(levels.length)}, not ${formatNumber(learnt.level ?? 1)}.`;
  return [
    ...((learnt.level ?? 1) === level ? [] : [error('not-allowed', id, `${range} It counts as ${numeral(level)}.`)]),
    ...levelFaults(student, held, `${name} ${numeral(level)}`),
    ...(isBranchDue && branches.length === 0 ? [todo(id, `Choose a branch of ${name}. The first is included.`)] : []),
  ];
}

function purchaseFaults({ technique, learnt, path }: Held): Placed[] {
  const wares = waresOf(technique);
  return (learnt.purchases ?? []).flatMap(({ id, quantity = 1 }, index): Placed[] => {
    const place = [...path, 'purchases', index];
    if (!wares.some((ware) => ware.id === id)) return [[place, unknown(id, `a purchase for ${technique.name}`)]];
    const message = `A purchase for ${technique.name} has a quantity of ${formatNumber(quantity)}. It counts as none.`;
    return quantity < 0 ? [[place, error('not-allowed', id, message)]] : [];
  });
}

export function faultsOf(student: Student, held: Held): Placed[] {
  const { technique, learnt, path } = held;
  const ofOptions = OPTION_LISTS.flatMap((list) =>
    (learnt[list] ?? []).flatMap((id, index) => {
      const option = held[list].find((one) => one.id === id);
      const faults = option
        ? optionFaults(student, held, list, option, `${option.name} (${technique.name})`)
        : [unknown(id, `${KINDS[list]} of ${technique.name}`)];
      return faults.map((fault): Placed => [[...path, list, index], fault]);
    }),
  );
  return [...ownFaults(student, held).map((fault): Placed => [path, fault]), ...ofOptions, ...purchaseFaults(held)];
}
