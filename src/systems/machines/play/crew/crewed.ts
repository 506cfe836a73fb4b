import type { Sheet } from '#core/engine/sheet.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Vitals } from '#play/vitals.ts';
import type { Hand } from '#systems/machines/crew.ts';
import { withShip } from '#systems/machines/play/following.ts';
import { withCrew } from '#systems/machines/ship/flying.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { handsOn, manned, type Post } from '#systems/machines/ship/stations.ts';
import type { CrewState } from './state.ts';
import { withPilot } from '#systems/machines/play/robot/sheet.ts';

/** Who is with a machine just now. */
export interface Company {
  /** They stand in for the file's figures of them. */
  aboard: Hand[];
  /** The `who` of those of the file's crew who are known to be elsewhere. */
  gone: string[];
  /** Whether those with no station take the ones that have nobody. */
  volunteers: boolean;
}

/** The figure that matters most at each station. */
export const ASKS_FOR = { pilot: 'piloting', gunner: 'attack', engineer: 'repair', arrays: 'computers' };

/** The file's crew, then what play has changed, then the best of the rest for each empty station (R160). */
function seated(built: ShipSheet, state: CrewState, company: Company): Pick<ShipSheet, 'stations' | 'passengers'> {
  const everyone = new Map<string, Hand>();
  for (const hand of handsOn(built)) {
    const isOut = state.out?.includes(hand.who);
    if (!company.gone.includes(hand.who)) everyone.set(hand.who, isOut ? { ...hand, out: 'Out of action' } : hand);
  }
  for (const hand of company.aboard) everyone.set(hand.who, hand);

  const seats = new Map<string, Hand | undefined>();
  for (const { id, hand, isPilots } of built.stations)
    seats.set(id, everyone.get(state.at?.[id] ?? ((!isPilots && hand?.who) || '')));
  const free = (): Hand[] => [...everyone.values()].filter((one) => ![...seats.values()].includes(one));
  for (const { id, role } of company.volunteers ? built.stations : []) {
    if (seats.get(id) || state.at?.[id] === '') continue;
    const skill = ({ figures }: Hand): number => figures[ASKS_FOR[role]] ?? 0;
    // Whether they can work it does not count, or a knock-out would shuffle the whole crew.
    seats.set(id, free().sort((a, b) => skill(b) - skill(a))[0]);
  }
  const posts = built.stations.map(({ id, role, name, module, gun }): Post => ({ id, role, name, module, gun }));
  return { stations: manned(posts, ({ id }) => seats.get(id)), passengers: free() };
}

/** The file's pilot if they are aboard, or else whoever has climbed in, or else the file's figures of them (R166). */
function pilotAmong(own: Hand | undefined, { aboard, gone, volunteers }: Company): Hand | undefined {
  const present = aboard.find(({ who }) => who === own?.who) ?? (volunteers ? aboard[0] : undefined);
  return present ?? (own && !gone.includes(own.who) ? own : undefined);
}

const MOST_KEPT = 100;
const byCrew = remembered((_built: Sheet) => new Map<string, Sheet>());

/** A machine's sheet as it was built, with these people at its controls. Equal crews give the same object. */
export function crewed(rules: Rules, sheet: Sheet, { ship: state }: Vitals, company: Company): Sheet {
  const { machine } = sheet;
  if (machine?.kind === 'robot' && machine.hasCockpit) {
    const pilot = pilotAmong(machine.pilot, company);
    return pilot === machine.pilot ? sheet : withPilot(rules, sheet, pilot);
  }
  const crew = state?.crew;
  if (machine?.kind !== 'ship' || (!crew && company.aboard.length + company.gone.length === 0)) return sheet;
  const known = byCrew(sheet);
  const key = JSON.stringify([crew, company]);
  if (!known.has(key)) {
    if (known.size >= MOST_KEPT) known.clear();
    const { stations, passengers } = seated(machine, crew ?? {}, company);
    known.set(key, withShip(sheet, { ...withCrew(rules, machine, stations), passengers }));
  }
  return known.get(key)!;
}
