import type { Combatant } from './encounter/encounter.ts';
import { counted } from '#core/rules/format.ts';
import type { Line, Roll, Value } from '#core/engine/sheet.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { rollWith } from '#core/engine/values/values.ts';
import { outOfAction } from './life.ts';
import { dieLines, type Rolled } from './roll.ts';
import { addTo, type Fighter, linesInPlay, withLines } from './standing.ts';
import { sum } from '#core/engine/values/stages.ts';

/** A fighter in an encounter. */
export interface Contender extends Fighter {
  entry: Combatant;
}

export function canAct(fighter: Fighter): boolean {
  return !outOfAction(fighter);
}

/** Until one is declared, a character's first firearm, or else the first thing they have besides bare hands. */
export function weaponInHand({ sheet, entry }: Contender): Weapon {
  const { weapons } = sheet;
  return (
    weapons.find((one) => one.key === entry.weapon) ??
    weapons.find(({ category }) => category === 'firearm' && !sheet.creature) ??
    weapons[1] ??
    weapons[0]!
  );
}

/** When the initiative die opens and fumbles (R85). */
export function initiativeRoll({ sheet: { values } }: Fighter): Roll {
  return rollWith(0, values['fumble-range']!.total, values['open-range']!.total);
}

/** What declaring so many actions costs. */
export function extraActionLines({ rules, sheet }: Fighter, actions: number): Line[] {
  if (actions < 2) return [];
  const [extra, each] = [actions - 1, rules.tables.initiative.extraAction];
  const cost = { label: counted(extra, 'extra action'), amount: extra * each, page: 19 };
  const knack = sheet.knacks['free-actions'];
  if (!knack) return [cost];
  const free = Math.min(extra, knack.amount);
  return [cost, { ...knack, detail: `${free} free`, amount: -free * each, eases: true }];
}

/** What the declared actions, the fighter's state and any dice add to the initiative of the weapon in hand. */
function initiativeLines(fighter: Contender, own: Value, rolled?: Rolled): Line[] {
  const lines = linesInPlay(fighter, own, 'initiative', extraActionLines(fighter, fighter.entry.actions ?? 1));
  if (rolled) addTo(lines, dieLines(rolled, { ruling: 'R85' }));
  return lines;
}

/** With the weapon in hand, the declared actions and, once they have fallen, the dice. */
export function initiativeOf(fighter: Contender, rolled?: Rolled): Value {
  const own = weaponInHand(fighter).initiative;
  return withLines(own, initiativeLines(fighter, own, rolled));
}

/** What the round's order is made from, so that a wound taken in it moves nobody (R85). Its working is for the GM. */
export function settle(fighter: Contender, rolled: Rolled, isQuiet?: boolean): NonNullable<Combatant['settled']> {
  const own = weaponInHand(fighter).initiative;
  const added = initiativeLines(fighter, own, rolled);
  const total = own.total + sum(added);
  const lines = isQuiet ? [] : [...own.lines, ...added].map((line) => ({ ...line }));
  return { total, ability: total - rolled.amount, lines };
}

/** The quickest first, and those with no initiative last. Ties keep to R85. */
export function inOrder<One extends Pick<Contender, 'entry'>>(fighters: One[]): One[] {
  return fighters.toSorted(({ entry: { settled: a } }, { entry: { settled: b } }) =>
    a && b ? b.total - a.total || b.ability - a.ability : Number(!a) - Number(!b),
  );
}

/** Those aboard a machine who act on its turn, and so have none of their own. Boarders give them theirs back (R162). */
export function actingWith<One extends Contender>({ entry: machine }: Contender, fighters: One[]): One[] {
  if (!machine.settled) return [];
  const aboard = fighters.filter((one) => one.entry.aboard === machine.id && !one.entry.hidden && canAct(one));
  return aboard.every(({ entry }) => entry.side === machine.side) ? aboard : [];
}

/** The nearest with a turn after (1) or before (−1) the one with this id and their group. Without an id, the first. */
export function turnFrom<One extends Contender>(fighters: One[], id?: string, step: 1 | -1 = 1): One | undefined {
  const order = step > 0 ? inOrder(fighters) : inOrder(fighters).toReversed();
  const at = order.findIndex(({ entry }) => entry.id === id);
  const group = order[at]?.entry.group;
  const riders = fighters.flatMap((one) => actingWith(one, fighters));
  // A ship that is crippled before its turn keeps it for its crew.
  const hasTurn = (one: One): boolean => !riders.includes(one) && (canAct(one) || actingWith(one, fighters).length > 0);
  return order
    .slice(at + 1)
    .find((one) => one.entry.settled && !(group && one.entry.group?.id === group.id) && hasTurn(one));
}

export function sensesAmbush({ rules, sheet }: Fighter): boolean {
  return sheet.traits.some(({ id }) => rules.entries.get(id)?.tags?.includes(rules.tables.initiative.ambushGuard));
}

/** Whether this foe has caught the fighter off guard this round (R86), or in a dogfight (R171). */
export function isSurprisedBy(fighter: Contender, foe: Contender): boolean {
  if (fighter.sheet.ship && fighter.vitals.conditions?.some((one) => one.surprisedBy === foe.entry.id))
    return canAct(fighter) && canAct(foe);
  const { settled, side, ambushed } = fighter.entry;
  if (!settled || !foe.entry.settled || foe.entry.side === side) return false;
  const lead = ambushed && !sensesAmbush(fighter) ? -Infinity : fighter.rules.tables.initiative.surpriseLead;
  return foe.entry.settled.total - settled.total >= lead && canAct(fighter) && canAct(foe);
}

export function surprisedBy<One extends Contender>(fighter: Contender, fighters: One[]): One[] {
  return fighters.filter((foe) => isSurprisedBy(fighter, foe));
}
