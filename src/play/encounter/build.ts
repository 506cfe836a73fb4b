import type { Carried } from '#core/character/own-rules.ts';
import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Body } from './encounter.ts';
import type { Built } from './participant.ts';

/** Where rules and sheets come from: the browser keeps those that it has made, and Node reads the packs from disk. */
export interface Maker {
  /** Exactly the campaign, homebrew and modules that are carried. */
  rulesFor: (carried: Carried) => Rules;
  sheetOf: (character: Character, rules: Rules) => Sheet;
}

/** Any fighter's rules and sheet. `among` is everyone in the fight. */
export function builtFrom({ character }: Body, _among: Body[], { rulesFor, sheetOf }: Maker): Built {
  const rules = rulesFor(character!);
  return { rules, sheet: sheetOf(character!, rules) };
}
