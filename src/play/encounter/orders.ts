import { extraAttacksOf } from '#play/attack/firing.ts';
import { attackOf } from '#play/attack/plan.ts';
import type { Attack } from '#play/attack/attack.ts';
import { foeOf } from '#play/attack/memory.ts';
import { canAct, type Contender, weaponInHand } from '#play/initiative.ts';
import { canDefend } from '#play/life.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { hasHadItsRound, mannedGuns } from '#systems/machines/play/guns.ts';
import type { Orders } from './encounter.ts';
import type { Row } from './rows.ts';
import { shieldsPilot } from '#systems/machines/play/robot/sheet.ts';

// What a row does with its turn unless it is told otherwise (R151).

export function standingFoes<One extends Contender>({ entry: { side } }: Contender, fighters: One[]): One[] {
  return fighters.filter((one) => one.entry.side !== side && !one.entry.hidden && canDefend(one));
}

const shelters = (machine: Contender): boolean => (machine.sheet.robot ? shieldsPilot(machine) : canDefend(machine));

/** Those of them who are on the same side of a hull (R162). A wreck shelters nobody, and holds nobody back. */
export function foesInReach<One extends Contender>(fighter: Contender, fighters: One[]): One[] {
  const inside = ({ entry: { aboard } }: Contender): string | undefined =>
    aboard && fighters.some((one) => one.entry.id === aboard && !shelters(one)) ? undefined : aboard;
  return standingFoes(fighter, fighters).filter((foe) => inside(foe) === inside(fighter));
}

const lastTarget = ({ vitals }: Contender): string | undefined => vitals.foes?.[0]?.id;

/** Whoever last attacked them, or else the one whom the fewest of their side are on. */
function likeliest(lone: Contender, foes: Contender[], fighters: Contender[]): Contender | undefined {
  const busy = fighters.filter((one) => one.entry.side === lone.entry.side && canAct(one)).map(lastTarget);
  const crowd = ({ entry }: Contender): number => busy.filter((id) => id === entry.id).length;
  return foes.find((foe) => lastTarget(foe) === lone.entry.id) ?? foes.toSorted((a, b) => crowd(a) - crowd(b))[0];
}

function targetsOf({ isGroup, lead, members }: Row, fighters: Contender[]): string[] {
  const foes = foesInReach(lead, fighters);
  const ids = foes.map(({ entry }) => entry.id);
  // The GM may name anyone.
  const standing = standingFoes(lead, fighters).map(({ entry }) => entry.id);
  const chosen = lead.entry.orders?.targets.filter((id) => standing.includes(id)) ?? [];
  if (isGroup) return chosen.length > 0 ? chosen : ids.slice(0, members.filter(canAct).length);
  // A lone fighter may since have been turned on someone else, in the full dialog.
  const last = ids.find((id) => id === lastTarget(lead));
  if (last !== undefined && !chosen.includes(last)) return [last];
  return chosen.length > 0 ? chosen : [likeliest(lead, foes, fighters)?.entry.id ?? []].flat();
}

/** The last orders, as far as they still hold. */
export function ordersOf(row: Row, fighters: Contender[]): Orders {
  const { orders } = row.lead.entry;
  const known = fighters.flatMap(({ entry: { id } }) => {
    const [cover] = [foeOf(row.lead.vitals, id)?.picks.cover ?? []].flat();
    return cover === undefined ? [] : [[id, String(cover)] as const];
  });
  const cover = { ...Object.fromEntries(known), ...(row.isGroup && orders?.cover) };
  const targets = targetsOf(row, fighters);
  // For a lone fighter, the full dialog has the last word on this too.
  const typed = foeOf(row.lead.vitals, targets[0] ?? '')?.picks.attackModifier;
  const modifier = row.isGroup ? orders?.modifier : typeof typed === 'number' ? typed : undefined;
  return { ...orders, targets, cover, modifier };
}

/** A plain attack with it, to ask what the weapon allows. */
export function plainAttack(fighter: Contender, { key }: Weapon): Attack {
  return attackOf(fighter.rules, { weapon: key, situation: {} }, fighter)!;
}

/** Those of the extra attacks that were asked for which the weapon allows. A creature makes all that it has for free. */
export function extraAttacksIn(orders: Orders, fighter: Contender, weapon: Weapon): number {
  if (fighter.sheet.ship) return 0;
  if (weapon.attacksPerRound) return weapon.attacksPerRound - 1;
  return orders.extraAttacks ? Math.min(orders.extraAttacks, extraAttacksOf(plainAttack(fighter, weapon))) : 0;
}

/** What a ship's turn uses: the weapon that is asked for, or else every manned gun (R159). */
export function shipWeapons(ship: Contender, asked?: Pick<Weapon, 'key'>): Weapon[] {
  return asked ? ship.sheet.weapons.filter(({ key }) => key === asked.key) : mannedGuns(ship);
}

export function attacksARound(orders: Orders, fighter: Contender, weapon?: Weapon): number {
  if (fighter.sheet.ship) return shipWeapons(fighter, weapon).length;
  return 1 + extraAttacksIn(orders, fighter, weapon ?? weaponInHand(fighter));
}

/** A ship that has no gun to fire keeps one attack, so that its turn can say why. */
export function attacksLeftTo(one: Contender, orders: Orders, weapon?: Weapon): number {
  const { attacksMade = 0 } = one.entry;
  const guns = one.sheet.ship && shipWeapons(one, weapon);
  if (guns?.length) return guns.filter((gun) => !hasHadItsRound(one.vitals, gun)).length;
  return Math.max(0, (guns ? 1 : attacksARound(orders, one, weapon)) - attacksMade);
}

/** How many attacks the row has yet to make this round. */
export function attacksLeft({ members }: Row, orders: Orders, weapon?: Weapon): number {
  return members.filter(canAct).reduce((sum, one) => sum + attacksLeftTo(one, orders, weapon), 0);
}
