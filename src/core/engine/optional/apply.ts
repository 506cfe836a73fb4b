import { isHangar } from '#core/character/create.ts';
import { hasChoicesIn } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import { formatNumber } from '#core/rules/format.ts';
import { entryName, titleOf } from '#core/rules/lookups.ts';
import { type ModuleId, type ModuleManifest, moduleOf, modulesOn, optionalModules } from '#core/rules/modules.ts';
import type { Rules } from '#core/rules/rules.ts';
import { error, hint, report } from '#core/engine/problems.ts';
import type { Tally } from '#core/engine/tally.ts';
import { engineOf } from './engine.ts';

const NO_CHOICES = {};
const misreadings = new WeakMap<object, string | undefined>();

/** Why a module's part of a file does not fit its schema, if it does not. The module must be loaded. */
export function misreadingOf({ modules }: Character, id: ModuleId): string | undefined {
  const choices = modules?.[id] ?? NO_CHOICES;
  if (!misreadings.has(choices)) {
    const [issue] = engineOf(id).choices.safeParse(choices).error?.issues ?? [];
    const place = issue?.path.map((key) => (typeof key === 'number' ? `number ${key + 1}` : String(key))).join(', ');
    const fault =
      issue?.code === 'too_big'
        ? `is over the limit of ${formatNumber(Number(issue.maximum))}`
        : 'is damaged, out of range or from a newer version of the app';
    misreadings.set(choices, issue && `Its “${place}” ${fault}.`);
  }
  return misreadings.get(choices);
}

/** Why an edit must be refused, if it leaves a module that is on unable to read its choices. */
export function spoiltBy(rules: Rules, before: Character, after: Character): string | undefined {
  const spoilt = modulesOn(rules).find(({ id }) => misreadingOf(after, id) && !misreadingOf(before, id));
  return spoilt && `${spoilt.name} could not hold it. ${misreadingOf(after, spoilt.id)}`;
}

function apply(tally: Tally, { id, name, optional, attribution }: ModuleManifest): void {
  const { rules, character } = tally;
  const path = ['modules', id];
  const misreading = misreadingOf(character, id);
  if (misreading) {
    const message = `What this file has for ${name} cannot be read. ${misreading} It is kept, and does nothing.`;
    report(tally, path, error('unknown-id', id, message));
  }
  if (!rules.campaign) tally.trusted.push({ text: `${name}: an optional module, bridged by a house rule`, path });
  // A hangar has a module's gear for its machines, and nobody to use the rest.
  if (isHangar(character)) return;
  const describe = engineOf(id).apply(tally, (!misreading && character.modules?.[id]) || NO_CHOICES);
  tally.modules.push(() => {
    const parts = describe();
    const sections = parts.sections.filter(({ cards }) => cards.length > 0);
    return { ...parts, id, name, attribution, sections, system: optional.system };
  });
}

/** What was chosen from a module that is off breaks no rule. It runs last, to reach what machines carry too. */
export function flagSwitchedOff(tally: Tally): void {
  const { rules, character } = tally;
  const manifests = optionalModules(rules);
  for (const id of Object.keys(character.modules ?? {})) {
    if (rules.modules.has(id) || !hasChoicesIn(character, id)) continue;
    const known = manifests.find((one) => one.id === id);
    const why = known ? `${known.name} is switched off` : `“${titleOf(id)}” is not a module of this version of the app`;
    report(tally, ['modules', id], hint('switched-off', id, `${why}. What you chose in it is kept, and does nothing.`));
  }
  for (const problem of tally.problems) {
    const owner = problem.code === 'unknown-id' && moduleOf(rules, problem.subject);
    if (!owner || rules.modules.has(owner.id)) continue;
    const name = entryName(rules, problem.subject);
    const message = `“${name}” is from ${owner.name}, which is switched off. It is kept, and does nothing.`;
    Object.assign(problem, hint('switched-off', problem.subject, message));
  }
}

export function applyModules(tally: Tally): void {
  for (const manifest of modulesOn(tally.rules)) apply(tally, manifest);
}
