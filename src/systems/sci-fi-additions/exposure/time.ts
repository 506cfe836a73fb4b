import type { Line } from '#core/engine/sheet.ts';
import { allOf } from '#core/rules/format.ts';
import type { Span } from '#play/time.ts';
import { healthOf, loseInTurn, more, recover } from '#systems/sci-fi-additions/kit/health.ts';
import { runShields } from '#systems/sci-fi-additions/kit/shields.ts';
import type { Spacer } from '#systems/sci-fi-additions/spacer.ts';
import { MINUTE, roundLength } from '#systems/sci-fi-additions/bridge.ts';
import { drift, steady } from './guns.ts';
import { irradiate } from './radiation.ts';
import { airOf, breathe, setVacuum } from './vacuum.ts';
import { causeOf, harmfulZones, intervalsIn, secondsToLose, zoneName } from './zones.ts';

function expose(fighter: Spacer, seconds: number): Line[] {
  const round = roundLength(fighter);
  const zones = harmfulZones(fighter);
  const before = healthOf(fighter);
  const falls = before.state === 'dying' ? 0 : secondsToLose(zones, Math.max(1, before.vitality), round);

  const causes = new Set<string>();
  let points = 0;
  for (const zone of zones) {
    const { ended, elapsed } = intervalsIn(zone, seconds, round);
    zone.elapsed = elapsed;
    points += ended;
    if (ended > 0) causes.add(causeOf(fighter.rules, zone.type).name);
  }
  const lines = loseInTurn(fighter, points, { name: allOf([...causes]) });

  const { dying } = fighter.state;
  if (dying && healthOf(fighter).state === 'dying' && seconds > falls) {
    dying.rounds = more(dying.rounds, Math.floor((seconds - falls) / round));
  }
  return lines;
}

/** A rest is taken somewhere safe (S45). The line leaves radiation out, since the character may not know of it. */
function shelter(fighter: Spacer): Line[] {
  const { rules, state } = fighter;
  const left = [
    ...(state.vacuum ? ['Vacuum'] : []),
    ...(state.environments ?? []).map(({ type }) => zoneName(rules, type)),
  ];
  const air = airOf(fighter);
  setVacuum(fighter, false);
  steady(fighter);
  for (const key of ['air', 'environments', 'radiation'] as const) delete state[key];
  return [
    { label: 'Hazards left behind', detail: allOf(left), amount: left.length, ruling: 'S45' },
    { label: 'Minutes of air', detail: 'refilled', amount: Math.ceil((air.full - air.left) / MINUTE), ruling: 'S45' },
  ].filter(({ amount }) => amount > 0);
}

/** Everything of the kit and of exposure that runs on the clock. */
export function passTime(fighter: Spacer, { count, period, active }: Span): Line[] {
  const round = roundLength(fighter);
  const seconds = count * (period === 'round' ? round : fighter.rules.tables.secondsIn[period]);
  const rounds = Math.floor(seconds / round);

  const sheltered = active ? [] : shelter(fighter);
  runShields(fighter, rounds);
  drift(fighter, rounds);
  breathe(fighter, seconds);
  irradiate(fighter, seconds);
  return [...sheltered, ...(active ? expose(fighter, seconds) : recover(fighter, seconds))];
}
