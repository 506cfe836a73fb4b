import type { Character } from '#core/character/schema.ts';
import type { Sheet, Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { oneLine } from '#core/rules/format.ts';

export interface Macro {
  group: string;
  name: string;
  /** For Roll20's chat box, or one of its macros. */
  text: string;
}

/** From an ASCII mark to its full-width twin. */
const TO_FULL_WIDTH = 0xfee0;

/** Roll20 has no escape that survives saving a macro, so its special marks become twins that mean nothing to it. */
function harmless(text: string): string {
  return oneLine(text).replaceAll(/[{}[\]@%#?$&|=*`~<>\\]|:(?=\/)/g, (mark) =>
    String.fromCharCode(mark.charCodeAt(0) + TO_FULL_WIDTH),
  );
}

const PLAIN_DIE = '1d100cs0cf0';

function plus(total: number): string {
  return total < 0 ? String(total) : `+${total}`;
}

/** Roll20's own exploding dice would open again and again, and ours open once (R50), so the second die stands apart. */
function rolled(label: string, { total, roll }: Value): string[] {
  if (!roll) return [`${label}=[[${PLAIN_DIE}${plus(total)}]]`];
  // In Roll20, > and < include the number itself.
  return [
    `${label}=[[1d100cs>${roll.open}cf<${roll.fumble}${plus(total)}]]`,
    `Add if green (open), subtract if red (fumble)=[[${PLAIN_DIE}]]`,
  ];
}

function initiative({ total }: Value): string[] {
  return [`Initiative=[[${PLAIN_DIE}${plus(total)} &{tracker}]]`];
}

function attack({ attack: value, damage, damageType = '', penetration, specials }: Weapon): string[] {
  return [
    ...rolled('Attack', value),
    ...(damage ? [`Damage=${damage.total} ${harmless(damageType)}`] : []),
    ...(penetration.total ? [`${penetration.name}=${penetration.total}`] : []),
    ...(specials.length > 0 ? [`Special=${harmless(specials.map(({ label }) => label).join(', '))}`] : []),
  ];
}

export function roll20Macros(character: Character, sheet: Sheet): Macro[] {
  const who = character.name?.trim() || 'Unnamed character';
  function macro(group: string, name: string, rows: string[]): Macro {
    const fields = [`name=${harmless(`${who}: ${name}`)}`, ...rows].map((row) => `{{${row}}}`);
    return { group, name, text: `&{template:default} ${fields.join(' ')}` };
  }
  const check = (group: string, value: Value): Macro => macro(group, value.name, rolled('Result', value));
  const { values } = sheet;
  return [
    ...sheet.weapons.flatMap((weapon) => [
      macro('Combat', `${weapon.name}, attack`, attack(weapon)),
      macro('Combat', `${weapon.name}, initiative`, initiative(weapon.initiative)),
    ]),
    ...[values.defence, values['physical-resistance'], values['mental-resistance']].map((one) => check('Combat', one)),
    ...sheet.technological.map((ability) => check('Technological', ability)),
    ...sheet.fields.flatMap(({ name, skills }) =>
      skills.filter(({ unusable }) => !unusable).map((skill) => check(name, skill)),
    ),
  ];
}
