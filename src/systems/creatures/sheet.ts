import { newCharacter } from '#core/character/create.ts';
import type { Line, Sheet, Stats } from '#core/engine/sheet.ts';
import { statsOf } from '#core/engine/stats.ts';
import { addExtra, newTally, record, type Tally } from '#core/engine/tally.ts';
import { ifAny, multiplying, summed } from '#core/engine/values/sums.ts';
import { totalOf } from '#core/engine/values/values.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import { armsOf, typedLine } from './attacks.ts';
import type { Creature } from './schema.ts';
import { sizeOf } from './sizes.ts';
import { unbought } from './unbought.ts';

declare module '#core/engine/sheet.ts' {
  interface Sheet {
    /** The stat block that it was made from, if it is no character's. */
    creature?: Creature;
  }
}

/** R139: a characteristic with no modifier, and what each level adds to both resistances. */
const USUAL_SCORE = 5;
const RESISTANCE_EACH_LEVEL = 5;

/** The figure against one type of damage. */
export function againstType(figures: Creature['armour'], type: string): number {
  return typeof figures === 'number' ? figures : (figures?.[type] ?? 0);
}

/** Like a robot, it has a tally of its own, so the engine works out whatever follows from the typed figures. */
function tallyOf(rules: Rules, creature: Creature): Tally {
  const blank = newTally(rules, newCharacter('', rules.version), creature.level);
  const tally: Tally = { ...blank, bases: new Map(), isTrainedInAll: true };
  const size = sizeOf(rules, creature);
  const bySize = (amount: number): Line => ({ label: `${size.name} size`, amount, ruling: 'R139' });
  const give = (id: string, typed: number | undefined, usual?: Line[]): void => {
    const lines = typed === undefined ? usual : [typedLine(typed)];
    if (lines) record(tally, tally.bases!, id, lines);
  };
  const giveOrAdd = (id: string, typed: number | undefined, line: Line): void => {
    give(id, typed);
    if (typed === undefined && line.amount !== 0) addExtra(tally, id, line);
  };

  for (const { id } of rules.characteristics) {
    const isBuild = id === 'strength' || id === 'constitution';
    const usual = isBuild ? bySize(size.build) : { label: 'Usual', amount: USUAL_SCORE, ruling: 'R139' };
    give(id, creature.characteristics?.[id], [usual]);
  }
  for (const { id } of [...rules.skills, ...rules.primaries]) give(id, creature.skills?.[id]);
  // A skill that is typed has been learnt, and takes no penalty.
  for (const id in creature.skills)
    record(tally, tally.bought, id, { points: rules.settings.trainedAt, dp: 0, levels: [] });
  give('life-points', creature.life);
  give('initiative', creature.initiative);
  give('attack', creature.attack);
  give('defence', creature.damageResistance ? undefined : creature.defence, []);
  give(
    'death-threshold',
    undefined,
    creature.kind === 'machine' ? [{ label: 'Machine', amount: -1, ruling: 'R143' }] : undefined,
  );
  give('flight', creature.flight);
  give('regeneration', creature.regeneration ?? (creature.kind === 'machine' ? 0 : undefined));
  giveOrAdd('movement', creature.movement, bySize(size.movement));
  const byLevel = { label: `Level ${creature.level}`, amount: creature.level * RESISTANCE_EACH_LEVEL, ruling: 'R139' };
  giveOrAdd('physical-resistance', creature.physicalResistance, byLevel);
  giveOrAdd('mental-resistance', creature.mentalResistance, byLevel);
  for (const { id } of rules.tables.damageTypes) {
    const typed = creature.armour === undefined ? undefined : againstType(creature.armour, id);
    give(`natural-armour-${id}`, typed, ifAny(bySize(creature.damageResistance ? size.armour : 0)));
  }
  if (creature.damageResistance) {
    const why = { label: 'Damage resistance', ruling: 'R142' };
    addExtra(tally, 'healing', multiplying(totalOf(tally, 'healing'), rules.tables.damageResistance.healing, why));
  }
  return tally;
}

function withBarrier({ tables }: Rules, { barrier }: Creature, armour: Stats['armour']): Stats['armour'] {
  return armour.map((line, index) => {
    const amount = tables.damageTypes[index]!.ignoresBarrier ? 0 : againstType(barrier, line.id);
    const name = `Damage barrier against ${line.name}`;
    return amount > 0 ? { ...line, barrier: summed('barrier', name, [typedLine(amount)]) } : line;
  });
}

function addShield({ shield }: Creature, stats: Stats): void {
  if (!shield) return;
  const [life, defence, regeneration] = (['life', 'defence', 'regeneration'] as const).map((figure) => {
    const id = `shield-${figure}`;
    return (stats.values[id] = summed(id, stats.values[id]!.name, [typedLine(shield[figure] ?? 0)]));
  });
  stats.shield = { life: life!, defence: defence!, regeneration: regeneration! };
}

function sheetOf(rules: Rules, creature: Creature): Sheet {
  const tally = tallyOf(rules, creature);
  const stats = statsOf(tally);
  addShield(creature, stats);
  if (creature.kind === 'synthetic') stats.knacks.synthetic = { label: 'Synthetic', amount: 0 };
  return {
    ...stats,
    ...armsOf(tally, creature),
    armour: withBarrier(rules, creature, stats.armour),
    creature,
    title: titleOf(creature.grade),
    level: creature.level,
    ...unbought(tally),
  };
}

const sheetsUnder = remembered((rules: Rules) => remembered((creature: Creature) => sheetOf(rules, creature)));

/** The sheet that play reads. It is kept for as long as the creature is, so treat both as read-only. */
export function creatureSheet(rules: Rules, creature: Creature): Sheet {
  return sheetsUnder(rules)(creature);
}
