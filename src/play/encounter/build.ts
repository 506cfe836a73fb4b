import type { Carried } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { ModuleId } from '#core/rules/modules.ts';
import { creatureSheet } from '#systems/creatures/sheet.ts';
import { machineSheetIn, missingMachine } from '#systems/machines/play/sheet.ts';
import { modulesFor } from '#systems/registry.ts';
import { type Body, type Combatant, fileOf } from './encounter.ts';
import type { Built } from './participant.ts';
import { deploysOf } from '#play/deployed.ts';

/** Where rules and sheets come from: the browser keeps those that it has made, and Node reads the packs from disk. */
export interface Maker {
  /** Exactly the campaign and homebrew that are carried, and these modules. */
  rulesFor: (carried: Carried, modules: ModuleId[]) => Rules;
  sheetOf: (character: Character, rules: Rules) => Sheet;
}

type Among = (Body & Partial<Pick<Combatant, 'side'>>)[];

/** Without a desk, a creature plays by the party's campaign and homebrew, or else by any character's. Never by a module. */
function rulesAmong(among: Among, { rulesFor }: Maker): Rules {
  const people = among.filter(fileOf);
  const { campaign, homebrew } = fileOf(people.find(({ side }) => side === 'party') ?? people[0] ?? {}) ?? {};
  return rulesFor({ campaign, homebrew }, []);
}

/**
 * Any fighter's rules and sheet. `among` is everyone in the fight. A creature plays by the rules of the `desk`, since a
 * character carries only the homebrew that it uses itself.
 */
export function builtFrom(
  { character, creature, machine, deployed }: Body,
  among: Among,
  maker: Maker,
  desk?: Rules,
): Built {
  if (character) {
    const rules = maker.rulesFor(character, modulesFor(character));
    return { rules, sheet: maker.sheetOf(character, rules) };
  }
  if (machine) {
    const { rules, sheet } = builtFrom({ character: machine.file }, among, maker);
    return { rules, sheet: machineSheetIn(rules, sheet, machine.uid) ?? missingMachine(rules) };
  }
  if (deployed) {
    const { rules, sheet } = builtFrom({ character: deployed.file }, among, maker);
    return {
      rules,
      sheet: deploysOf({ rules, sheet })?.sheet({ rules, sheet }, deployed.key) ?? missingMachine(rules),
    };
  }
  const rules = desk ?? rulesAmong(among, maker);
  return { rules, sheet: creatureSheet(rules, creature!) };
}
