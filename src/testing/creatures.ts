import { creatureSheet } from '#systems/creatures/sheet.ts';
import { rules } from './rules.ts';

export const thug = {
  id: 'thug',
  name: 'Thug',
  level: 1,
  grade: 'mook',
  size: 'medium',
  life: 70,
  initiative: 30,
  attack: 50,
  defence: 40,
  armour: 1,
  attacks: [{ weapon: 'light-pistol' }],
};

/** The core rules' example of damage resistance: CON 7, Medium, and 50 DP on life. */
export const beast = {
  ...thug,
  id: 'beast',
  name: 'Beast',
  grade: 'elite',
  life: 345,
  damageResistance: true,
  armour: undefined,
  characteristics: { constitution: 7 },
  attacks: [{ name: 'Claws' }],
};

export const fighterOf = (creature, vitals = {}) => ({
  name: creature.name,
  rules,
  sheet: creatureSheet(rules, creature),
  vitals,
});
