import type { Vitals } from '#play/vitals.ts';
import type { Fighter } from '#play/standing.ts';
import type { Span } from '#play/time.ts';
import type { Line } from '#core/engine/sheet.ts';
import { allOf } from '#core/rules/format.ts';
import { healthOf, loseInTurn, more, recover } from '#systems/sci-fi-additions/kit/health.ts';
import { runShields } from '#systems/sci-fi-additions/kit/shields.ts';
import { stateIn } from '#systems/sci-fi-additions/stored.ts';
import { MINUTE, roundLength } from '#systems/sci-fi-additions/units.ts';
import { drift, steady } from './guns.ts';
import { irradiate } from './radiation.ts';
import { airOf, breathe, leaveVacuum } from './vacuum.ts';
import { causeOf, harmfulZones, intervalsIn, secondsToLose, zoneName } from './zones.ts';

/** `now` is the fighter with the draft for their vitals. */
function expose(now: Fighter, seconds: number): Line[] {
  const { rules, vitals: draft } = now;
  const round = roundLength(now);
  const zones = harmfulZones(now);
  const before = healthOf(now);
  const wasDying = before.state === 'dying';
  const falls = wasDying ? 0 : secondsToLose(zones, Math.max(1, before.vitality), round);

  const causes = new Set<string>();
  let points = 0;
  for (const zone of zones) {
    const { ended, elapsed } = intervalsIn(zone, seconds, round);
    zone.elapsed = elapsed;
    points += ended;
    if (ended > 0) causes.add(causeOf(rules, zone.type).name);
  }
  const lines = loseInTurn(now, draft, points, { name: allOf([...causes]) });

  const { dying } = stateIn(draft);
  if (dying && healthOf(now).state === 'dying' && seconds > falls) {
    dying.rounds = more(dying.rounds, Math.floor((seconds - falls) / round));
  }
  return lines;
}

/** A rest is taken somewhere safe (S45). The line leaves radiation out, since the character may not know of it. */
function shelter(now: Fighter): Line[] {
  const draft = now.vitals;
  const state = stateIn(draft);
  const left = [
    ...(state.vacuum ? ['Vacuum'] : []),
    ...(state.environments ?? []).map(({ type }) => zoneName(now.rules, type)),
  ];
  const air = airOf(now);
  leaveVacuum(draft);
  delete state.air;
  steady(draft);
  delete state.environments;
  delete state.radiation;
  return [
    { label: 'Hazards left behind', detail: allOf(left), amount: left.length, ruling: 'S45' },
    { label: 'Minutes of air', detail: 'refilled', amount: Math.ceil((air.full - air.left) / MINUTE), ruling: 'S45' },
  ].filter(({ amount }) => amount > 0);
}

/** Everything of the kit and of exposure that runs on the clock. */
export function passTime(fighter: Fighter, draft: Vitals, { count, period, active }: Span): Line[] {
  const now = { ...fighter, vitals: draft };
  const { secondsIn } = fighter.rules.tables;
  const round = roundLength(now);
  const seconds = count * (period === 'round' ? round : secondsIn[period]);
  const rounds = Math.floor(seconds / round);

  const sheltered = active ? [] : shelter(now);
  runShields(draft, rounds);
  drift(now, draft, rounds);
  breathe(now, draft, seconds);
  irradiate(now, draft, seconds);
  return [...sheltered, ...(active ? expose(now, seconds) : recover(now, draft, seconds))];
}
