import { LIMITS } from '#core/character/limits.ts';
import { allOf, counted, oneLine } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import type { Rules } from '#core/rules/rules.ts';
import { foeName } from '#play/attack/typed.ts';
import { commands } from '#play/command.ts';
import { cast } from '#play/encounter/cast.ts';
import { encounterCommands } from '#play/encounter/participant.ts';
import { rounds } from '#play/encounter/round.ts';
import { playOn, withGains } from '#play/time.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { routesOf } from '#systems/machines/play/power/routes.ts';
import { nextRisk } from '#systems/machines/play/power/short-circuits.ts';
import {
  type Chase,
  chaseAmong,
  chaseStateOf,
  isOutrun,
  lightRounds,
  radiusOf,
  roundsLeft,
  typedChase,
} from './chase.ts';
import { whyNoFold } from './folding.ts';
import { endChase, moveChase } from './moving.ts';
import { type ChaseState, MOST_PURSUERS, type TypedPursuer } from './state.ts';

export interface Start {
  /** The id of one of `rules.starships.wells`, and the face of its die if it has one. */
  well: string;
  face?: number;
  /** The percentage of the way out at which the quarry begins, and how far behind it the pursuers do. */
  share: number;
  gap: number;
}

export type Typed = Pick<TypedPursuer, 'name' | 'speed'>;
export type Out = NonNullable<ChaseState['out']>;

export function quarryAt(rules: Rules, { well, face, share }: Start): Required<Pick<ChaseState, 'at' | 'well'>> {
  const radius = radiusOf(rules, well, face);
  return { at: Math.round((radius * share) / 100), well: { id: well, radius } };
}

const put = (draft: Vitals, state: ChaseState): void => void ((draft.ship ??= {}).chase = state);
const placed = (name: string, gap: number): string =>
  `${oneLine(name)} gives chase, ${gap > 0 ? `${lightRounds(gap)} behind` : 'in contact'}`;
const OUT = { 'broke-off': 'breaks off the chase', wrecked: 'is wrecked' };
const FOLDED = 'Folds, and gets away';

function begun(rules: Rules, { well }: Start, names: string[]): string {
  const by = names.length > 0 ? `, chased by ${allOf(names.map(oneLine))}` : '';
  return `Runs for the edge of a ${withId(rules.starships.wells, well)?.name.toLowerCase()}’s well${by}`;
}

function typedAt(id: string, { name, speed }: Typed, at: number): TypedPursuer {
  return { id, name: name.trim().slice(0, LIMITS.lineLength) || foeName(id), speed, at };
}

/** For a ship on a play sheet, whose pursuers are typed in. */
export const chaseCommands = commands('chase', {
  start(ship, draft, start: Start, typed: Typed[]) {
    if (typedChase(ship) && !chaseStateOf(ship)!.hasFolded) return undefined;
    const place = quarryAt(ship.rules, start);
    const pursuers = typed
      .slice(0, MOST_PURSUERS)
      .map((one, index) => typedAt(String(index + 1), one, place.at - start.gap));
    put(draft, { id: '', ...place, pursuers });
    return begun(
      ship.rules,
      start,
      pursuers.map(({ name }) => name),
    );
  },

  /** A new pursuer, or with an `id` one that is there already, which is back in the chase if it was out. */
  pursue(_ship, draft, typed: Typed, gap: number, id?: string) {
    const { at = 0, pursuers } = draft.ship?.chase ?? {};
    const index = id === undefined ? pursuers?.length : pursuers?.findIndex((one) => one.id === id);
    if (!pursuers || index! < 0 || index! >= MOST_PURSUERS) return undefined;
    pursuers[index!] = typedAt(String(index! + 1), typed, at - gap);
    return placed(pursuers[index!]!.name, gap);
  },

  drop(_ship, draft, id: string, out: Out) {
    const pursuer = draft.ship?.chase?.pursuers?.find((one) => one.id === id);
    if (!pursuer || pursuer.out === out) return undefined;
    pursuer.out = out;
    return `${oneLine(pursuer.name)} ${OUT[out]}`;
  },

  fold(ship, draft) {
    const chase = typedChase(ship);
    if (!chase || whyNoFold(chase) || chaseStateOf(ship)!.hasFolded) return undefined;
    draft.ship!.chase!.hasFolded = true;
    return FOLDED;
  },

  flyOn(ship, draft) {
    const chase = typedChase(ship);
    if (!chase || !isOutrun(chase)) return undefined;
    const stretch = stretchOf(chase, [ship]);
    return withGains(flownOn(stretch), playOn(ship, draft, stretch, 'round', ship.dice));
  },

  callOff(_ship, draft) {
    const state = draft.ship?.chase;
    if (!state) return undefined;
    const line = state.hasFolded ? 'The chase is over' : 'The chase is called off';
    delete draft.ship!.chase;
    return line;
  },
});

/** The rounds to the edge of the well, or to the next risk of a short circuit, which may change a speed. */
function stretchOf(chase: Chase, ships: Fighter[]): number {
  const risks = ships.flatMap((ship) => routesOf(ship).map((route) => nextRisk(ship.rules, route).dueIn));
  return Math.min(roundsLeft(chase), ...risks);
}

function flownOn(stretch: number): string {
  return `Flies on for ${counted(stretch, 'round')}`;
}

/** Each ship is named by its fighter's id. */
export const chaseScene = encounterCommands('chase-scene', {
  start({ change, command: { id }, fighters }, draft, start: Start, quarryId: string, pursuerIds: string[]) {
    const ships = fighters().filter(({ sheet }) => sheet.ship);
    const quarry = ships.find(({ entry }) => entry.id === quarryId);
    if (!quarry || chaseAmong(ships)) return {};
    endChase(draft);
    const place = quarryAt(quarry.rules, start);
    const pursuers = ships.filter((one) => one !== quarry && pursuerIds.includes(one.entry.id));
    change(quarry, (vitals) => put(vitals, { id, ...place }));
    for (const one of pursuers) change(one, (vitals) => put(vitals, { id, at: place.at - start.gap }));
    return {
      lines: [
        `${quarry.name} · ${begun(
          quarry.rules,
          start,
          pursuers.map(({ name }) => name ?? ''),
        )}`,
      ],
    };
  },

  /** It joins the chase, comes back to it, or is moved. */
  pursue({ change, fighter, fighters }, _draft, id: string, gap: number) {
    const [chase, one] = [chaseAmong(fighters()), fighter(id)];
    if (!chase || !one?.sheet.ship || id === chase.quarry.id) return {};
    change(one, (vitals) => put(vitals, { id: chase.id, at: chase.quarry.at - gap }));
    return { lines: [placed(one.entry.name, gap)] };
  },

  breakOff({ change, fighter }, _draft, id: string) {
    const one = fighter(id);
    const state = one && chaseStateOf(one);
    if (!state || state.well || state.out) return {};
    change(one, (vitals) => put(vitals, { ...state, out: 'broke-off' }));
    return { lines: [`${one.name} ${OUT['broke-off']}`] };
  },

  /** The quarry leaves the fight, with everyone aboard. */
  fold({ command, fighters, run }, draft) {
    const chase = chaseAmong(fighters());
    if (!chase || whyNoFold(chase)) return {};
    const { id, name } = chase.quarry;
    endChase(draft);
    const aboard = (host: string): string[] =>
      draft.fighters
        .filter((one) => one.aboard === host && one.id !== id)
        .flatMap((one) => [...aboard(one.id), one.id]);
    const leavers = [...aboard(id), id];
    for (const entry of draft.fighters) if (leavers.includes(entry.id)) entry.gotAway = true;
    for (const leaver of leavers) run({ ...command, ...cast.remove(leaver) });
    return { lines: [`${name} · ${FOLDED}`] };
  },

  /** The rounds pass for everyone, in one step. */
  flyOn(scene, draft) {
    const chase = chaseAmong(scene.fighters());
    if (!chase || !isOutrun(chase)) return {};
    const stretch = stretchOf(
      chase,
      scene.fighters().filter(({ sheet }) => sheet.ship),
    );
    const label = `${chase.quarry.name} · ${flownOn(stretch)}`;
    const before = stretch - 1;
    moveChase(scene, draft, before);
    const gains = scene.fighters().flatMap((one) => {
      const lines = scene.change(one, (vitals) => playOn(one, vitals, before, 'round', scene.dice));
      return lines.length > 0 ? withGains(`${one.name} · Meanwhile`, lines) : [];
    });
    draft.round += before;
    const ending = scene.run({ ...scene.command, ...rounds.end(draft.round) })?.lines ?? [];
    return { label, lines: [label, ...gains, ...ending] };
  },

  callOff({ fighters }, draft) {
    if (!chaseAmong(fighters())) return {};
    endChase(draft);
    return { lines: ['The chase is called off'] };
  },
});
