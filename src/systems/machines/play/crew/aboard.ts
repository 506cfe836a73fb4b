import type { Sheet } from '#core/engine/sheet.ts';
import { allOf } from '#core/rules/format.ts';
import { isMember } from '#play/encounter/aftermath.ts';
import type { Combatant } from '#play/encounter/encounter.ts';
import type { Contender } from '#play/initiative.ts';
import type { Fighter } from '#play/standing.ts';
import { membersIn, OWNER } from '#systems/machines/crew.ts';
import { areaOf, type Station } from '#systems/machines/ship/stations.ts';
import { type Company, crewed } from './crewed.ts';
import { liveHand } from './hands.ts';
import { controlOf } from '#systems/machines/play/robot/sheet.ts';

// People and machines in one encounter (R162).

type Built = Pick<Fighter, 'rules' | 'sheet'>;

/** The `who` of each of its crew that a machine's file names, and the id of their character. */
function namedBy({ machine }: Combatant): { who: string; id: string }[] {
  if (!machine) return [];
  const { file, uid } = machine;
  const ships = file.ships?.filter((one) => one.uid === uid);
  const robots = file.robots?.filter((one) => one.uid === uid).map(({ pilot }) => ({ pilot }));
  return membersIn({ ships, robots }).flatMap(({ owner, from }) => {
    const id = owner ? file.id : from;
    return id ? { who: owner ? OWNER : id, id } : [];
  });
}

/** A copy of the same character on the other side is someone else. */
function isPerson({ character, from, side }: Combatant, id: string, machine: Combatant): boolean {
  return !!character && side === machine.side && (from === id || character.id === id);
}

/** For each who goes aboard the machine whose file names them, their id and its. One of the two must be `isNew`. */
export function boarders(entries: Combatant[], isNew: (entry: Combatant) => boolean): Map<string, string> {
  const places = new Map<string, string>();
  for (const machine of entries)
    for (const { id } of namedBy(machine)) {
      const copies = entries.filter((one) => isPerson(one, id, machine));
      if (copies.some((one) => (places.get(one.id) ?? one.aboard) === machine.id)) continue;
      const person = copies.find((one) => !one.aboard && !places.has(one.id) && (isNew(one) || isNew(machine)));
      if (person) places.set(person.id, machine.id);
    }
  // The rest of the party are passengers on its ship.
  const ship = entries.find(
    (one) => isMember(one) && one.machine?.file.ships?.some(({ uid }) => uid === one.machine!.uid),
  );
  for (const one of ship ? entries : [])
    if (one.character && isMember(one) && !one.aboard && !places.has(one.id) && (isNew(one) || isNew(ship!)))
      places.set(one.id, ship!.id);
  return places;
}

export function takesPeople({ sheet: { machine } }: Fighter): boolean {
  return machine?.kind === 'ship' || !!machine?.hasCockpit;
}

/** A ship takes anyone but another ship, and a mech a person. */
export function canCarry(carrier: Fighter, { sheet }: Fighter): boolean {
  return takesPeople(carrier) && !sheet.ship && !sheet.deployed && !(carrier.sheet.robot && sheet.robot);
}

export interface Among {
  fighters: Combatant[];
  departed?: Combatant[];
}

function companyOf(machine: Combatant, among: Among, standing: (entry: Combatant) => Fighter | undefined): Company {
  const people = among.fighters.filter(({ aboard }) => aboard === machine.id);
  const whoOf = new Map<Combatant, string>();
  const gone: string[] = [];
  for (const { who, id } of namedBy(machine)) {
    const isThem = (one: Combatant): boolean => isPerson(one, id, machine);
    const person = people.find(isThem);
    if (person) whoOf.set(person, who);
    else if (among.fighters.some(isThem) || among.departed?.some(isThem)) gone.push(who);
  }
  const hands = people.flatMap((entry) => {
    // Boarders from the other side work nothing.
    const person = entry.side === machine.side && standing(entry);
    return person ? { ...liveHand(person), who: whoOf.get(entry) ?? `fighter/${entry.id}`, fighter: entry.id } : [];
  });
  return { aboard: hands, gone, volunteers: true };
}

/** A fighter's build, with the people of this encounter at its controls if it is a machine. */
export function crewedAmong(
  entry: Combatant,
  built: Built,
  among: Among,
  standing: (entry: Combatant) => Fighter | undefined,
): Built {
  const { rules, sheet } = built;
  if (!sheet.machine) return built;
  return { rules, sheet: crewed(rules, sheet, entry.vitals, companyOf(entry, among, standing)) };
}

/** The stations that are someone's own. */
function stationsHeldBy({ entry }: Contender, { sheet }: Fighter): Station[] {
  return sheet.ship?.stations.filter(({ hand, isPilots }) => !isPilots && hand?.fighter === entry.id) ?? [];
}

/** Everyone aboard a machine. On a ship, `part` is where: a module's uid or `bridge`, or else somewhere in the hull. */
export function aboard<One extends Contender>(machine: Contender, fighters: One[]): { fighter: One; part?: string }[] {
  const { ship } = machine.sheet;
  return fighters
    .filter(({ entry }) => entry.aboard === machine.entry.id)
    .map((fighter) => ({ fighter, part: ship && areaOf(ship, stationsHeldBy(fighter, machine)[0]) }));
}

/** "Gunner aboard Honest Margin". Nothing, for one who is outside. */
export function placeOf(person: Contender, fighters: Contender[]): string | undefined {
  const machine = person.entry.aboard && fighters.find(({ entry }) => entry.id === person.entry.aboard);
  if (!machine) return undefined;
  const held = person.entry.group ? [] : stationsHeldBy(person, machine).map(({ name }) => name);
  return `${held.length > 0 ? `${allOf(held)} aboard` : 'Aboard'} ${machine.name}`;
}

/** "Yacht, piloted by Ines". */
export function aboutMachine(sheet: Sheet): string {
  const { title, ship, robot } = sheet;
  if (robot) return `${title} · ${controlOf(sheet)}`;
  // A pilot who was never named is called after their station.
  if (!ship || ship.pilot === ship.stations[0]!.name) return title;
  return `${title}, ${ship.pilot ? `piloted by ${ship.pilot}` : 'with no pilot'}`;
}
