import { createDraft, current, finishDraft, produce } from 'immer';
import { seededDice } from '#core/engine/dice.ts';
import { shipCommands } from '#systems/machines/play/commands.ts';
import { hostedFighter, ON_MACHINE } from '#systems/machines/play/hosting.ts';
import { type Command, handlerOf, type Sent } from './command.ts';
import { draftOf } from './drafts.ts';
import { play } from './fighter-commands.ts';
import { flames } from './fire.ts';
import { holds, letGo } from './holds.ts';
import { systemsWith } from './hooks.ts';
import { canDefend } from './life.ts';
import { type Fighter, withVitals } from './standing.ts';
import { upgrade, upgradedVitals } from './upgrade.ts';
import { uses } from './uses/commands.ts';
import type { Vitals } from './vitals.ts';
import { pay } from './supplies.ts';
import { supplies } from './supply-commands.ts';
import { technology } from './technology/commands.ts';
import { robotCommands } from '#systems/machines/play/robot/commands.ts';

const OWN_COMMANDS = [play, flames, supplies, technology, uses, holds];

/** Makes `draft` equal to `next`, touching only what differs. */
export function overwrite(draft: Record<string, unknown>, next: object): void {
  for (const key of Object.keys(draft)) if (!Object.hasOwn(next, key)) delete draft[key];
  Object.assign(draft, next);
}

/** What a fighter keeps up ends as they go down, however that came about. */
function dropIfDown(fighter: Fighter, draft: Vitals): void {
  if (!draft.conditions?.length || canDefend(withVitals(fighter, draft))) return;
  letGo(draft);
  for (const system of systemsWith(fighter, 'fell')) system.fell(fighter.rules, draft);
}

/** Gives each new condition a uid, and says whether there were any. */
function nameConditions({ conditions }: Vitals, id: string): boolean {
  if (!conditions?.some(({ uid }) => uid === undefined)) return false;
  const taken = new Set(conditions.map(({ uid }) => uid));
  let number = 0;
  for (const condition of conditions.filter(({ uid }) => uid === undefined)) {
    while (taken.has(`${id}-${number}`)) number += 1;
    taken.add((condition.uid = `${id}-${number}`));
    if (condition.hold?.byHand) condition.hold = { ...condition.hold, grip: id };
  }
  return true;
}

/** Changes vitals as they are stored. The recipe sees them in today's terms, and any condition that it adds gets a uid. */
export function changeStored<Gives>(
  fighter: Fighter,
  stored: Vitals,
  { id }: Sent,
  recipe: (draft: Vitals) => Gives,
): Gives {
  const before = upgradedVitals({ ...fighter, vitals: current(stored) });
  let given!: Gives;
  const after = produce(before, (draft) => {
    given = recipe(draft);
    dropIfDown(fighter, draft);
    nameConditions(draft, id);
  });
  if (after !== before) overwrite(stored, after);
  return given;
}

/** The same for vitals that are in today's terms and are not stored. The draft is a copy, which then takes their place. */
export function changePlain<Gives>(
  fighter: Fighter,
  holder: { vitals: Vitals },
  { id }: Sent,
  recipe: (draft: Vitals) => Gives,
): Gives {
  const draft = draftOf(holder.vitals);
  const given = recipe(draft);
  dropIfDown(fighter, draft);
  if (nameConditions(draft, id)) upgrade(withVitals(fighter, draft), draft);
  holder.vitals = draft;
  return given;
}

type Recipe = (draft: Vitals) => string | undefined;

/** Runs the command that is wrapped in this one on the vitals of one of the owner's machines. */
function hostedRecipe(owner: Fighter, wrapping: Sent): Recipe | undefined {
  const [uid, inner] = wrapping.args as [string, Command];
  const command = { ...wrapping, ...inner };
  const machine = hostedFighter(owner, uid);
  const recipe = machine && recipeFor(machine, command);
  if (!recipe) return undefined;
  return (draft) => {
    const after = createDraft(machine.vitals);
    const line = changeStored(machine, after, command, recipe);
    // A machine has no purse of its own.
    for (const { credits, note } of after.owed ?? []) pay(draft, credits, note);
    delete after.owed;
    const vitals = finishDraft(after);
    if (vitals !== machine.vitals) (draft.machines ??= {})[uid] = vitals;
    return line && (line.startsWith(machine.name) ? line : `${machine.name} · ${line}`);
  };
}

/** What a command that is for one fighter does to their vitals. It returns its line for the log. */
export function recipeFor(fighter: Fighter, command: Sent): Recipe | undefined {
  if (command.type === ON_MACHINE) return hostedRecipe(fighter, command);
  const run =
    handlerOf(OWN_COMMANDS, command) ??
    (fighter.sheet.robot && handlerOf([robotCommands], command)) ??
    (fighter.sheet.ship && handlerOf(shipCommands(), command)) ??
    handlerOf(
      systemsWith(fighter, 'commands').flatMap(({ commands }) => commands),
      command,
    );
  if (!run) return undefined;
  return (draft) => {
    const own = run({ dice: seededDice(command.seed), ...fighter }, draft);
    return command.note ?? (own || undefined);
  };
}

/** Runs a command that is for one fighter, and returns its line for the log. */
export function runFor(fighter: Fighter, stored: Vitals, command: Sent): string | undefined {
  const recipe = recipeFor(fighter, command);
  return recipe && changeStored(fighter, stored, command, recipe);
}
