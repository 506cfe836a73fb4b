import type { Line, Value } from '#core/engine/sheet.ts';
import { summed } from '#core/engine/values/sums.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { type Hand, usualFigure } from '#systems/machines/crew.ts';
import type { CrewMember } from '#systems/machines/schema/crew.ts';
import type { Ship } from '#systems/machines/schema/ship.ts';
import type { ShipModuleLine, ShipSheet } from './sheet.ts';

export interface Station {
  /** Its role, or for a gunner `gunner/` and the mount's uid. */
  id: string;
  role: 'pilot' | 'gunner' | 'engineer' | 'arrays';
  /** "Pilot", "Gunner". Two mounts are told apart: "Gunner 2". */
  name: string;
  /** The uid of a gunner's mount, and the `key` of the gun in it. */
  module?: string;
  gun?: string;
  /** Who is at it. */
  hand?: Hand;
  /** It has nobody of its own, so the pilot works it (R160). */
  isPilots?: boolean;
  /** Why it cannot be worked now, as a sentence. */
  lock?: string;
}

export type Post = Pick<Station, 'id' | 'role' | 'name' | 'module' | 'gun'>;

const PILOT: Post = { id: 'pilot', role: 'pilot', name: 'Pilot' };

export function postsOf(modules: ShipModuleLine[]): Post[] {
  const armed = modules.filter(({ gun }) => gun);
  const posts = armed.map(({ uid, gun }, index): Post => {
    const name = armed.length > 1 ? `Gunner ${index + 1}` : 'Gunner';
    return { id: `gunner/${uid}`, role: 'gunner', name, module: uid, gun: gun!.key };
  });
  posts.push({ id: 'engineer', role: 'engineer', name: 'Engineer' });
  if (modules.some(({ role }) => role === 'array')) posts.push({ id: 'arrays', role: 'arrays', name: 'Arrays' });
  return [PILOT, ...posts];
}

/** Whom the file puts there. */
export function memberAt(ship: Ship, { role, module }: Post): CrewMember | undefined {
  if (role === 'gunner') return ship.modules?.find(({ uid }) => uid === module)?.gunner;
  return ship[role === 'arrays' ? 'operator' : role];
}

/** The pilot's post comes first. */
export function manned(posts: Post[], handAt: (post: Post) => Hand | undefined): Station[] {
  const pilot = handAt(posts[0]!);
  return posts.map((post) => {
    const own = post.role === 'pilot' ? pilot : handAt(post);
    const hand = own ?? pilot;
    const lock = hand ? hand.out && `${hand.name} cannot work it: ${hand.out.toLowerCase()}.` : 'Nobody is at it.';
    return Object.assign({ hand, isPilots: hand && !own, lock }, post);
  });
}

/** Pilot, a gunner for each mount with a gun, engineer, and arrays if it has any. */
export function stationsOf({ stations }: ShipSheet): Station[] {
  return stations;
}

/** Everyone aboard, once each. */
export function handsOn({ stations, passengers = [] }: ShipSheet): Hand[] {
  const all = [...stations.flatMap(({ hand }) => hand ?? []), ...passengers];
  return all.filter((hand, index) => index === all.findIndex(({ who }) => who === hand.who));
}

/** Of the gunners' stations, the one that fires this gun. */
export function stationOf({ stations }: ShipSheet, role: Station['role'], gun?: string): Station | undefined {
  return stations.find((one) => one.role === role && (gun === undefined || one.gun === gun));
}

/** The working of a figure of whoever is at a station: their own, then their wounds, fatigue and conditions. */
export function linesAt(rules: Rules, station: Station | undefined, id: string, name = valueName(rules, id)): Line[] {
  const hand = station?.hand;
  if (!hand || hand.out) return [{ label: `No ${station?.role === 'arrays' ? 'operator' : station?.role}`, amount: 0 }];
  const own = { label: `${hand.name}’s ${name}`, amount: hand.figures[id] ?? usualFigure(rules, id) };
  return [own, ...(hand.inPlay?.[id] ?? [])];
}

export function figureAt(rules: Rules, station: Station | undefined, id: string): Value {
  return summed(id, valueName(rules, id), linesAt(rules, station, id));
}

/** The pilot is on the bridge, a gunner at the mount, the engineer at the reactor, and passengers in the quarters. */
export function areaOf({ modules }: ShipSheet, station: Station | undefined): string | undefined {
  const first = (role: string): string | undefined => modules.find((one) => one.role === role)?.uid;
  if (!station) return first('quarters');
  if (station.role === 'pilot') return 'bridge';
  return station.module ?? first(station.role === 'arrays' ? 'array' : 'reactor');
}
