import { type Dice, seededDice } from '#core/engine/dice.ts';
import type { Command, Sent } from '#play/command.ts';
import { cast } from '#play/encounter/cast.ts';
import { type Combatant, type Encounter, ENCOUNTER_VERSION } from '#play/encounter/encounter.ts';
import type { Built } from '#play/encounter/participant.ts';
import { rounds } from '#play/encounter/round.ts';
import { rowId } from '#play/encounter/rows.ts';
import { strikes } from '#play/encounter/strike.ts';
import { type Rehearsal, rehearsal } from '#play/encounter/table.ts';
import { play } from '#play/fighter-commands.ts';
import { holds, struggleLock } from '#play/holds.ts';
import { canAct, type Contender, inOrder } from '#play/initiative.ts';
import { lifeState } from '#play/life.ts';
import { copyOf, draftOf } from '#play/drafts.ts';
import { conditionsOf, type Fighter, lifeLeft } from '#play/standing.ts';
import { proneOf } from '#play/states.ts';
import { supplies } from '#play/supply-commands.ts';
import { readinessOf, weaponOf } from '#play/weapons.ts';
import { mannedGuns } from '#systems/machines/play/guns.ts';
import { MOST_ROUNDS, REINFORCEMENTS_ROUND } from './assumptions.ts';
import { type Means, meansAgainst } from './weapons.ts';
import type { Vitals } from '#play/vitals.ts';
import { shieldsPilot } from '#systems/machines/play/robot/sheet.ts';

// One fight, by the tactics of `assumptions.ts` (R153). It only chooses commands: all that follows is play's.

/** One of an encounter's fighters, with their build. */
export interface Entrant extends Built {
  entry: Combatant;
}

/** What the tactics keep in mind of a fighter. */
interface Mind extends Entrant {
  target?: Mind;
  /** The `key` of the weapon that they last took up, and the actions that have gone into reloading it. */
  weapon?: string;
  reloading: number;
  /** That weapon was empty when they took it up. */
  isEmpty: boolean;
  isDown: boolean;
  hasFallen: boolean;
}

interface Fight {
  encounter: Encounter;
  minds: Mind[];
  dice: Dice;
  table: Rehearsal;
  sent: number;
  watch?: (command: Sent) => void;
}

export interface Ending {
  /** Left out for a draw. */
  winner?: Combatant['side'];
  rounds: number;
  encounter: Encounter;
  /** The ids of those who fell in it. */
  fallen: string[];
}

function hasFallen(fighter: Fighter): boolean {
  return (
    lifeState(fighter) !== 'alive' ||
    !!fighter.sheet.inert ||
    conditionsOf(fighter).some(({ state }) => state === 'unconscious')
  );
}

function send(fight: Fight, { type, args }: Command, fighter?: string): void {
  const command = { type, args, fighter, id: String((fight.sent += 1)), at: 0, seed: fight.dice(2 ** 31) };
  fight.watch?.(command);
  fight.table.run(fight.encounter, command);
}

function now({ table, encounter }: Fight, { entry }: Mind): Contender {
  return table.standing(entry, encounter)!;
}

function lookAt(fight: Fight, mind: Mind): void {
  const isDown = hasFallen(now(fight, mind));
  mind.hasFallen ||= isDown && !mind.isDown;
  mind.isDown = isDown;
}

/** The machine that they are shut in. A mech that is broken open no longer holds its pilot (R166). */
function hullAround(fight: Fight, { aboard }: Combatant): string | undefined {
  const mech = aboard !== undefined && fight.minds.find(({ entry, sheet }) => entry.id === aboard && sheet.robot);
  return mech && !shieldsPilot(now(fight, mech)) ? undefined : aboard;
}

function targetOf(fight: Fight, mind: Mind): Mind | undefined {
  if (mind.target && !mind.target.isDown) return mind.target;
  const { minds, dice } = fight;
  const hull = hullAround(fight, mind.entry);
  const foes = minds.filter(
    ({ entry, isDown }) =>
      !isDown && !entry.hidden && entry.side !== mind.entry.side && hullAround(fight, entry) === hull,
  );
  mind.target = foes.length > 0 ? foes[dice(foes.length) - 1] : undefined;
  return mind.target;
}

/** The best that they can still use on the target, who is chosen first if need be. */
function takeUp(fight: Fight, mind: Mind, fighter: Fighter): Means | undefined {
  const target = targetOf(fight, mind);
  if (!target) return undefined;
  for (const means of meansAgainst(mind, target)) {
    const readiness = readinessOf(fighter, weaponOf(fighter, means.weapon));
    if (!readiness || (means.grenade && readinessOf(fighter, weaponOf(fighter, means.grenade)) !== 'ready')) continue;
    if (means.weapon !== mind.weapon) mind.reloading = 0;
    mind.weapon = means.weapon;
    mind.isEmpty = readiness === 'empty';
    return means;
  }
  return undefined;
}

/** The actions that are still to go into reloading the weapon that they have just taken up, if it is empty. */
function reloadLeft(mind: Mind, fighter: Fighter): number | undefined {
  return mind.isEmpty ? (weaponOf(fighter, mind.weapon)!.reload?.total ?? 0) - mind.reloading : undefined;
}

function mostActions({ sheet }: Fighter): number {
  return Math.max(1, sheet.values.actions?.total ?? 1);
}

/** Each row declares its first member's weapon, and as many actions as any member needs in order to attack. */
function declare(fight: Fight): void {
  const rows = new Map<string, { entry: Combatant; weapon: string; actions: number }>();
  for (const mind of fight.minds) {
    const { entry } = mind;
    // A ship's initiative is the same whatever it fires.
    if (mind.isDown || entry.hidden || mind.sheet.ship) continue;
    const fighter = now(fight, mind);
    const means = takeUp(fight, mind, fighter);
    if (!means) continue;
    const actions = Math.min(mostActions(fighter), (proneOf(fighter) ? 2 : 1) + (reloadLeft(mind, fighter) ?? 0));
    const row = rows.get(rowId(entry));
    if (row) row.actions = Math.max(row.actions, actions);
    else rows.set(rowId(entry), { entry, weapon: means.weapon, actions });
  }
  for (const { entry, weapon, actions } of rows.values()) {
    if (entry.weapon !== weapon) send(fight, rounds.declare(entry.id, 'weapon', weapon));
    if ((entry.actions ?? 1) !== actions) send(fight, rounds.declare(entry.id, 'actions', actions));
  }
}

/** Struggles and stands up. Returns the actions that are left. */
function getUp(fight: Fight, fighter: Contender): number {
  const { id, actions = 1 } = fighter.entry;
  for (const condition of fighter.vitals.conditions ?? [])
    if (condition.hold && !struggleLock(fighter, condition)) send(fight, holds.struggle(condition.uid), id);
  const prone = proneOf(fighter);
  // One who was knocked down after declaring fights on from the ground, and declares another action next round.
  if (!prone || (actions === 1 && mostActions(fighter) > 1)) return actions;
  send(fight, play.removeCondition(prone.uid), id);
  return actions - 1;
}

/** Returns the actions that are left. */
function reload(fight: Fight, mind: Mind, fighter: Fighter, actions: number): number {
  const needed = reloadLeft(mind, fighter);
  if (needed === undefined) return actions;
  mind.reloading = needed > actions ? mind.reloading + actions : 0;
  if (needed <= actions) send(fight, supplies.reload(mind.weapon!), mind.entry.id);
  return actions - needed;
}

function attack(fight: Fight, mind: Mind, { weapon: key, grenade, attacks, extraAttacks }: Means): void {
  let targetChanges = 0;
  for (let made = 0; made < attacks; made += 1) {
    if (made > 0) {
      const fighter = now(fight, mind);
      if (!canAct(fighter) || readinessOf(fighter, weaponOf(fighter, key)) !== 'ready') return;
      if (grenade && readinessOf(fighter, weaponOf(fighter, grenade)) !== 'ready') return;
    }
    const last = mind.target;
    const target = targetOf(fight, mind);
    if (!target) return;
    if (target !== last) targetChanges += 1;
    send(fight, strikes.make(mind.entry.id, target.entry.id, key, extraAttacks, targetChanges, grenade));
    if (target.entry.deployed) target.target = mind;
    lookAt(fight, target);
  }
}

/** Each manned gun fires or is reloaded. With none that can hurt, the pilot strikes with the hull (R159). */
function fireGuns(fight: Fight, mind: Mind, ship: Contender): void {
  const guns = mannedGuns(ship).filter(({ damage }) => damage);
  const isPiloted = !ship.sheet.ship!.stations[0]!.lock;
  for (const weapon of guns.length > 0 || !isPiloted ? guns : [ship.sheet.weapons[0]!]) {
    if (!targetOf(fight, mind) || !canAct(now(fight, mind))) return;
    const readiness = readinessOf(ship, weapon);
    if (readiness === 'empty') send(fight, supplies.reload(weapon.key), mind.entry.id);
    if (readiness === 'ready' || (readiness && !weapon.reload?.total))
      attack(fight, mind, { weapon: weapon.key, attacks: 1, extraAttacks: 0 });
  }
}

function takeTurn(fight: Fight, mind: Mind): void {
  if (mind.isDown || !mind.entry.settled) return;
  const fighter = now(fight, mind);
  if (fighter.sheet.ship) return fireGuns(fight, mind, fighter);
  const means = canAct(fighter) && takeUp(fight, mind, fighter);
  if (means && reload(fight, mind, fighter, getUp(fight, fighter)) > 0) attack(fight, mind, means);
}

function isStanding(fight: Fight, side: Combatant['side']): boolean {
  const { minds } = fight;
  // Those aboard a wreck are out of the fight with it.
  const isAdrift = (one: Combatant): boolean =>
    one.aboard !== undefined && minds.some(({ entry, isDown }) => isDown && entry.id === hullAround(fight, one));
  return minds.some(({ entry, isDown }) => entry.side === side && !isDown && !entry.deployed && !isAdrift(entry));
}

function reinforce(fight: Fight): void {
  const { minds, encounter } = fight;
  if (!minds.some(({ entry }) => entry.hidden)) return;
  const isDue = ({ side }: Combatant): boolean =>
    encounter.round >= REINFORCEMENTS_ROUND ||
    !minds.some(({ entry, isDown }) => entry.side === side && !isDown && !entry.hidden);
  const due = minds.filter(({ entry }) => entry.hidden && isDue(entry));
  for (const { entry } of due) if (entry.hidden) send(fight, cast.reveal(entry.id));
}

const isOn = (fight: Fight): boolean => isStanding(fight, 'party') && isStanding(fight, 'opponents');

/** Of a fight that has run out of rounds: the side that is wearing the other down, if a ship is left in it (R159). */
function aheadIn({ minds }: Fight, entrants: Entrant[]): Ending['winner'] {
  if (!minds.some(({ sheet, isDown }) => sheet.ship && !isDown)) return undefined;
  const lifeOf = (all: Entrant[], side: Combatant['side']): number =>
    all
      .filter(({ entry }) => entry.side === side && !entry.aboard && !entry.deployed)
      .reduce(
        (sum, { rules, sheet, entry: { name, vitals } }) => sum + Math.max(0, lifeLeft({ name, rules, sheet, vitals })),
        0,
      );
  const kept = (side: Combatant['side']): number => lifeOf(minds, side) / (lifeOf(entrants, side) || 1);
  const lead = kept('party') - kept('opponents');
  return lead === 0 ? undefined : lead > 0 ? 'party' : 'opponents';
}

/** The encounter in which a fight of these starts. It has copies of their entries. */
export function openingOf(entrants: Entrant[]): Encounter {
  const fighters = entrants.map(({ entry }) => ({ ...entry }));
  return { version: ENCOUNTER_VERSION, stage: 'running', round: 1, fighters };
}

/** Only what a fight has a use for, with a place for all that it will write: see `draftOf`. */
export function freshEntry(entry: Combatant, vitals: Vitals): Combatant {
  const { id, name, side, group, hidden, ambushed, aboard, from, character, machine, deployed } = entry;
  return {
    id,
    name,
    side,
    group,
    hidden,
    ambushed,
    deployed,
    // A machine knows its crew by these.
    aboard,
    from,
    character,
    machine,
    vitals: draftOf(copyOf(vitals)),
    weapon: undefined,
    actions: undefined,
    die: undefined,
    secondDie: undefined,
    settled: undefined,
  };
}

/** The entrants are one of `lineUps`. `watch` is shown each command. */
export function fightOut(entrants: Entrant[], seed: number, watch?: Fight['watch']): Ending {
  const encounter = openingOf([]);
  encounter.fighters = entrants.map(({ entry }) => freshEntry(entry, entry.vitals));
  const minds = entrants.map(({ rules, sheet }, at): Mind => {
    const entry = encounter.fighters[at]!;
    const isDown = hasFallen({ name: '', rules, sheet, vitals: entry.vitals });
    return {
      rules,
      sheet,
      entry,
      target: undefined,
      weapon: undefined,
      reloading: 0,
      isEmpty: false,
      isDown,
      hasFallen: false,
    };
  });
  const byId = new Map(minds.map((mind) => [mind.entry.id, mind]));
  const table = rehearsal(({ id }) => byId.get(id));
  const fight: Fight = { encounter, minds, table, dice: seededDice(seed), sent: 0, watch };
  let fought = 0;
  while (fought < MOST_ROUNDS && isOn(fight)) {
    fought += 1;
    reinforce(fight);
    declare(fight);
    send(fight, rounds.rollAndStart());
    for (const mind of inOrder(minds)) takeTurn(fight, mind);
    if (!isOn(fight)) break;
    send(fight, rounds.end(fought));
    for (const mind of minds) lookAt(fight, mind);
  }
  const left = (['party', 'opponents'] as const).filter((side) => isStanding(fight, side));
  const fallen = minds.filter((mind) => mind.hasFallen).map(({ entry }) => entry.id);
  return { winner: left.length === 2 ? aheadIn(fight, entrants) : left[0], rounds: fought, encounter, fallen };
}
