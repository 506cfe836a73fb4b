import { newHangar } from './hangar-file.ts';
import { readAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { CrewMember } from './schema/crew.ts';
import type { Character } from '#core/character/schema.ts';
import { balanceOf } from '#core/engine/budgets.ts';
import type { Machine } from './machine.ts';
import type { BudgetId, Sheet } from '#core/engine/sheet.ts';
import { walk } from '#core/engine/walk.ts';
import type { Rules } from '#core/rules/rules.ts';
import { figuresOf } from './crew.ts';

/** A machine in a hangar of its own, with the funds that it needs. Wherever its owner was crew, their figures go with it. */
export function standingAlone(rules: Rules, owner: Character, sheet: Sheet, machine: Machine): Character {
  const crew = sheet.standalone ? undefined : { name: owner.name, from: owner.id, figures: figuresOf(sheet) };
  const choices: unknown = JSON.parse(JSON.stringify(readAt(owner, machine.path)), (_key, value: CrewMember | null) =>
    value?.owner === true ? crew : value,
  );
  const { campaign, homebrew } = owner;
  const used = [...rules.modules.keys()].filter((id) => JSON.stringify(choices).includes(`"${id}.`));
  const copy = {
    ...newHangar('', rules.version),
    name: machine.name.slice(0, LIMITS.lineLength),
    campaign,
    homebrew,
    ...(used.length > 0 && { modules: Object.fromEntries(used.map((id) => [id, { on: true }])) }),
    [machine.path[0]!]: [choices],
  };
  const needed = walk(rules, copy);
  const funds = (id: BudgetId, usual = 0): number => Math.max(usual, balanceOf(needed, id).spent);
  const { credits, techPoints } = copy.hangar!;
  return { ...copy, hangar: { credits: funds('credits', credits), techPoints: funds('tech-points', techPoints) } };
}
