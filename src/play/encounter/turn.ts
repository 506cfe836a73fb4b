import { produce } from 'immer';
import { type Dice, seededDice } from '#core/engine/dice.ts';
import { allOf, counted, oneLine } from '#core/rules/format.ts';
import type { Done, Table } from '#play/apply.ts';
import { qualityWith } from '#play/attack/attack.ts';
import { shotsOf } from '#play/attack/firing.ts';
import { ownPicks, picksFor } from '#play/attack/memory.ts';
import { situationWith } from '#play/attack/picks.ts';
import type { Plan } from '#play/attack/plan.ts';
import { diceNeeded, diceOf } from '#play/attack/rolling.ts';
import { isArea } from '#play/attack/same-shot.ts';
import { type Aimed, aimed } from '#play/attack/volley.ts';
import type { Order, Sent } from '#play/command.ts';
import { canAct, type Contender, surprisedBy, weaponInHand } from '#play/initiative.ts';
import { play } from '#play/fighter-commands.ts';
import { proneOf } from '#play/states.ts';
import type { Typed } from '#play/roll.ts';
import { supplies } from '#play/supply-commands.ts';
import { readinessOf, roundsLeft, statusOf } from '#play/weapons.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { hasHadItsRound } from '#systems/machines/play/guns.ts';
import type { Combatant, Encounter, Orders } from './encounter.ts';
import {
  attacksARound,
  attacksLeftTo,
  extraAttacksIn,
  shipWeapons,
  foesInReach,
  plainAttack,
  standingFoes,
} from './orders.ts';
import { type Built, builtAmong, contender, encounterCommands, setFields } from './participant.ts';
import { rounds } from './round.ts';
import { entriesWith, rowId, rowName } from './rows.ts';

// All of a row's attacks in one action (R151). It only chooses ordinary commands, and runs them one after another.

export interface Turn {
  row: string;
  /** It is taken in this round or not at all. */
  round: number;
  orders: Orders;
  /** The `key` of a weapon to take up, in place of the one in hand. */
  weapon?: string;
  /** Whatever attacks they have made this round do not count. */
  isAgain?: boolean;
  /** Its own, so that the screen can show the same dice as the command rolls. */
  seed: number;
  /** The party's defence dice, in the order in which they are called for. Any that is left out is rolled. */
  defences?: Typed[];
}

/** One thing that a member did: an attack on all whom it caught, or something else in a few words. */
export type Deed = { attacker: Contender } & ({ volley: Aimed[] } | { text: string });

export interface Taken {
  deeds: Deed[];
  /** The attack at which it stopped, for want of a player's defence die. */
  waiting?: Aimed;
}

/** Where a turn is taken: in the encounter itself, or in a copy for the screen. */
interface Ground {
  fighters: () => Contender[];
  run: (command: Sent) => Done | void;
  command: Pick<Sent, 'id' | 'at'>;
  waitsForDice?: boolean;
}

interface Going extends Ground, Taken {
  turn: Turn;
  dice: Dice;
  lines: string[];
  steps: number;
  defences: Typed[];
  /** What each member's entry is left with. */
  marks: Map<string, Pick<Combatant, 'attacksMade' | 'reloading'>>;
}

function send(going: Going, order: Order): void {
  const { command, dice } = going;
  const done = going.run({ ...order, id: `${command.id}.${(going.steps += 1)}`, at: command.at, seed: dice(2 ** 31) });
  going.lines.push(...(done?.lines ?? []));
}

function say(going: Going, attacker: Contender, text: string): void {
  going.deeds.push({ attacker, text });
  going.lines.push(`${attacker.name} · ${text}`);
}

/** The one that they last loaded, while any is left. */
function grenadeFor(fighter: Contender): Weapon | undefined {
  const last = fighter.vitals.foes?.find((foe) => foe.grenade)?.grenade;
  const all = fighter.sheet.weapons.filter(
    (one) => one.category === 'explosive' && readinessOf(fighter, one) === 'ready',
  );
  return all.find(({ key }) => key === last) ?? all[0];
}

const launches = (fighter: Contender, weapon: Weapon): boolean =>
  !!qualityWith(plainAttack(fighter, weapon), 'launches');

function askedOf({ turn }: Going, fighter: Contender): Weapon | undefined {
  return fighter.sheet.weapons.find(({ key }) => key === turn.weapon);
}

function wantedBy(going: Going, fighter: Contender): Weapon {
  return askedOf(going, fighter) ?? weaponInHand(fighter);
}

/** Bare hands and explosives are never taken up unasked: only the GM knows who stands where. */
function usableBy(going: Going, fighter: Contender): Weapon | undefined {
  const spares = fighter.sheet.weapons.slice(1).filter(({ category }) => category !== 'explosive');
  return [wantedBy(going, fighter), ...spares].find(
    (one) => readinessOf(fighter, one) && (!launches(fighter, one) || grenadeFor(fighter)),
  );
}

/** Only with an action to spare, or they fight on from the ground. Returns the actions that it took. */
function standUp(going: Going, fighter: Contender): number {
  const prone = proneOf(fighter);
  if (!prone || (fighter.entry.actions ?? 1) < 2) return 0;
  send(going, { ...play.removeCondition(prone.uid), fighter: fighter.entry.id });
  going.deeds.push({ attacker: fighter, text: 'Stands up' });
  return 1;
}

/** Puts what is left of their declared actions into it. Returns whether one is left to attack with. */
function reload(going: Going, fighter: Contender, weapon: Weapon, spent: number): boolean {
  const { id, actions = 1 } = fighter.entry;
  const { reloading = 0 } = { ...fighter.entry, ...going.marks.get(id) };
  const [needed, free] = [(weapon.reload?.total ?? 0) - reloading, Math.max(0, actions - spent)];
  const isDone = needed <= free;
  going.marks.set(id, { ...going.marks.get(id), reloading: isDone ? undefined : reloading + free || undefined });
  const name = oneLine(weapon.name);
  if (!isDone) {
    say(going, fighter, `${name} is empty: ${counted(needed - free, 'more action')} to reload it`);
    return false;
  }
  send(going, { ...supplies.reload(weapon.key), fighter: id });
  going.deeds.push({ attacker: fighter, text: `Reloads the ${name}` });
  return needed <= 0 || needed < free;
}

/** With all that the attacker remembers of the target but a called shot, and the orders on top. */
function planAgainst(going: Going, attacker: Contender, weapon: Weapon, target: Contender, changes: number): Plan {
  const { orders } = going.turn;
  const { id } = target.entry;
  const grenade = launches(attacker, weapon) ? grenadeFor(attacker)?.key : undefined;
  const bare = { target: id, weapon: weapon.key, grenade, situation: {} };
  const { attack } = aimed(attacker.rules, bare, attacker, target)!;
  const known = picksFor(attacker.vitals, id);
  const states = [surprisedBy(target, [attacker]).length > 0 ? 'surprised' : [], known['defender-states'] ?? []].flat();
  const cover = orders.cover?.[id];
  const extra = extraAttacksIn(orders, attacker, weapon);
  const situation = situationWith(attack, {
    ...ownPicks(attacker.vitals),
    ...known,
    'defender-states': [...new Set(states.map(String))],
    'called-shot': undefined,
    'ship-part': undefined,
    ...(orders.modifier !== undefined && { attackModifier: orders.modifier }),
    ...(cover !== undefined && { cover: [cover] }),
  });
  if (extra > 0) situation.extraAttacks = extra;
  if (changes > 0) situation.targetChanges = (situation.targetChanges ?? 0) + changes;
  // What is left in the clip may be too little for the sweep that they remember.
  const left = roundsLeft(attacker, weapon, statusOf(attacker, weapon).stock);
  if (shotsOf({ ...attack, situation }) > left) delete situation.fire;
  return { ...bare, situation };
}

/** Nothing, if it must wait for a player's die. */
function rolled(going: Going, attacker: Contender, target: Contender, plan: Plan, first?: Aimed): Aimed | undefined {
  const unrolled = aimed(attacker.rules, plan, attacker, target, first)!;
  const isPlayers = target.entry.side === 'party' && !!diceNeeded(unrolled).defence;
  const defence = isPlayers ? going.defences.shift() : undefined;
  if (isPlayers && !defence && going.waitsForDice) return void (going.waiting = unrolled);
  return aimed(attacker.rules, { ...plan, dice: diceOf(unrolled, { defence }, going.dice) }, attacker, target, first);
}

function attack(
  going: Going,
  attacker: Contender,
  weapon: Weapon,
  [target, ...near]: Contender[],
  changes: number,
): void {
  const first = rolled(going, attacker, target!, planAgainst(going, attacker, weapon, target!, changes));
  if (!first) return;
  const volley = [first];
  const isLost = !!first.outcome?.fumble?.fault || first.outcome?.scatter?.isNear === false;
  for (const other of going.turn.orders.catchesAll && isArea(first.attack) && !isLost ? near : []) {
    const next = rolled(going, attacker, other, planAgainst(going, attacker, weapon, other, 0), first);
    if (!next) return;
    volley.push(next);
  }
  const others = volley.slice(1).map(({ plan }) => plan);
  send(going, rounds.attack(attacker.entry.id, target!.entry.id, first.plan, others));
  going.deeds.push({ attacker, volley });
}

/** The chosen who still stand, from the one at this place on. With none left, the other foe who has defended least. */
function targetsFrom({ turn, fighters }: Going, attacker: Contender, place: number): Contender[] {
  const { targets } = turn.orders;
  const foes = standingFoes(attacker, fighters());
  const chosen = [...targets.slice(place), ...targets.slice(0, place)].flatMap(
    (id) => foes.find(({ entry }) => entry.id === id) ?? [],
  );
  if (chosen.length > 0) return chosen;
  const last = foes.find(({ entry }) => entry.id === attacker.vitals.foes?.[0]?.id);
  const least = foesInReach(attacker, fighters()).toSorted(
    (a, b) => (a.vitals.defences ?? 0) - (b.vitals.defences ?? 0),
  );
  return last ? [last] : least.slice(0, 1);
}

/** `placeOf` says whose turn it is among the targets, for each of their attacks. */
function act(going: Going, member: Contender, count: number, placeOf: (made: number) => number): void {
  const { id, attacksMade = 0 } = member.entry;
  const now = (): Contender => going.fighters().find(({ entry }) => entry.id === id)!;
  let last = attacksMade > 0 && !going.turn.isAgain ? member.vitals.foes?.[0]?.id : undefined;
  let spent = going.waiting ? 0 : standUp(going, member);
  for (let made = 0; made < count && !going.waiting && canAct(now()); made += 1) {
    const targets = targetsFrom(going, now(), placeOf(made));
    if (!targets[0]) return;
    going.marks.set(id, { ...going.marks.get(id), attacksMade: attacksMade + count });
    if (now().vitals.thisRound?.stance === 'defence') return say(going, member, 'Keeps to total defence');
    const [wanted, weapon] = [wantedBy(going, now()), usableBy(going, now())];
    if (!weapon) {
      const [lock = `${oneLine(wanted.name)} has nothing left to fire.`] = statusOf(now(), wanted).locks;
      return say(going, member, `Cannot attack. ${lock}`);
    }
    if (readinessOf(now(), weapon) === 'empty') {
      if (!reload(going, now(), weapon, spent + Number(made > 0))) return;
      spent += weapon.reload?.total ?? 0;
    }
    // A reload that was broken off, or finished from the gun's card, is no head start on the next.
    going.marks.set(id, { ...going.marks.get(id), reloading: undefined });
    // The attacker remembers the changes of target so far, so only a new one is added.
    const target = targets[0].entry.id;
    attack(going, now(), weapon, targets, Number(last !== undefined && last !== target));
    last = target;
  }
}

/** Each gun has a gunner of its own, so none pays for another's target or waits for its reload (R159). */
function fireGuns(going: Going, ship: Contender, placeOf: (made: number) => number): void {
  const { id, attacksMade = 0 } = ship.entry;
  const now = (): Contender => going.fighters().find(({ entry }) => entry.id === id)!;
  const guns = shipWeapons(ship, askedOf(going, ship)).filter(
    (gun) => going.turn.isAgain || !hasHadItsRound(ship.vitals, gun),
  );
  if (!targetsFrom(going, ship, 0)[0] || going.waiting) return;
  going.marks.set(id, { attacksMade: attacksMade + Math.max(1, guns.length) });
  if (guns.length === 0) return say(going, ship, 'Cannot attack. It has no gun that can fire');
  for (const [made, gun] of guns.entries()) {
    const targets = targetsFrom(going, now(), placeOf(made));
    if (!targets[0] || going.waiting || !canAct(now())) return;
    const name = oneLine(gun.name);
    if (readinessOf(now(), gun) === 'empty') {
      send(going, { ...supplies.reload(gun.key), fighter: id });
      going.deeds.push({ attacker: ship, text: `Reloads the ${name}` });
      if (gun.reload?.total) continue;
    }
    if (readinessOf(now(), gun) && (!launches(ship, gun) || grenadeFor(now()))) attack(going, now(), gun, targets, 0);
    else say(going, ship, `Cannot attack. ${statusOf(now(), gun).locks[0] ?? `${name} has nothing left to fire.`}`);
  }
}

function takeTurn(ground: Ground, turn: Turn): Going {
  const going: Going = {
    ...ground,
    turn,
    dice: seededDice(turn.seed),
    deeds: [],
    lines: [],
    steps: 0,
    defences: [...(turn.defences ?? [])],
    marks: new Map(),
  };
  const members = ground
    .fighters()
    .filter((one) => rowId(one.entry) === turn.row && canAct(one))
    .map((one) => {
      const asked = askedOf(going, one);
      return {
        one,
        count: turn.isAgain ? attacksARound(turn.orders, one, asked) : attacksLeftTo(one, turn.orders, asked),
      };
    })
    .filter(({ count }) => count > 0);
  const places = turn.orders.targets.length;
  members.forEach(({ one, count }, index) => {
    // A member changes target only if there are too few of them to go round.
    const share = (made: number): number => (index + (members.length < places ? made / count : 0)) / members.length;
    const isOneEach = members.length * count < places;
    const placeOf = (made: number): number =>
      isOneEach ? index * count + made : Math.floor(share(made) * places + 1e-9);
    if (one.sheet.ship) fireGuns(going, one, placeOf);
    else act(going, one, count, placeOf);
  });
  return going;
}

export const turns = encounterCommands('turns', {
  /** Taken twice in a round it does nothing more, unless it `isAgain`. */
  take({ command, fighters, run }, draft, turn: Turn) {
    if (turn.round !== draft.round || draft.stage !== 'running') return {};
    const { deeds, lines, marks } = takeTurn({ command, fighters, run }, turn);
    if (deeds.length === 0) return {};
    const members = entriesWith(draft, turn.row);
    for (const entry of members)
      setFields(entry, { orders: turn.orders, weapon: turn.weapon ?? entry.weapon, ...marks.get(entry.id) });
    const struck = deeds.flatMap((deed) => ('volley' in deed ? deed.volley : []));
    const names = allOf([...new Set(struck.map(({ attack: { defender } }) => defender.name!))]);
    const name = rowName(members[0]!);
    return { lines, label: struck.length > 0 ? `${name} attacks ${names}` : `${name}’s turn` };
  },
});

/** What the command would do to this encounter, with each attack's working. It can stop for the players' own dice. */
export function foresee(
  table: Table<Encounter>,
  builds: Map<string, Built>,
  encounter: Encounter,
  turn: Turn,
  waitsForDice?: boolean,
): Taken {
  let state = encounter;
  return takeTurn(
    {
      command: { id: '', at: 0 },
      fighters: () =>
        state.fighters.flatMap((entry) =>
          entry.hidden
            ? []
            : contender(
                entry,
                builtAmong(entry, state, ({ id }) => builds.get(id))!,
              ),
        ),
      run: (command) => void (state = produce(state, (draft: Encounter) => void table.run(draft, command))),
      waitsForDice,
    },
    turn,
  );
}
