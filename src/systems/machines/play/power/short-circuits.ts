import type { Dice } from '#core/engine/dice.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { Rules } from '#core/rules/rules.ts';
import { roundsIn } from '#play/fading.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';
import { damageModule } from '#systems/machines/play/damage/harm.ts';
import { shipQualities } from '#systems/machines/ship/quality.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { partName, routesOf } from './routes.ts';
import type { PowerState, Route } from './state.ts';

// Page 37, R181.

/** A boosted module's next roll: its chance in 100, and the rounds until it is due. */
export function nextRisk(rules: Rules, { rounds = 0 }: Route): { chance: number; dueIn: number } {
  const [minute, run] = [roundsIn(rules, 'minute'), Math.max(0, rounds)];
  const chance = (Math.floor(run / minute) + 1) * rules.starships.rerouting.risk;
  return { chance: Math.min(100, chance), dueIn: minute - (run % minute) };
}

const happened = (label: string): Line => ({ label, amount: 0, ruling: 'R181' });

/** Takes a grade, if the module has one left. `after` is how far into the span that is. */
function loseGrade({ rules, sheet }: Fighter, power: PowerState, uid: string, after: number): boolean {
  const { quality } = (sheet.machine as ShipSheet).modules.find((module) => module.uid === uid)!;
  const lost = power.shorted?.find(({ module, rounds }) => module === uid && rounds > after)?.lost ?? 0;
  const lower = shipQualities(rules).findLast((one) => one < quality - lost);
  if (lower === undefined) return false;
  const rounds = after + rules.starships.rerouting.minutes * roundsIn(rules, 'minute');
  const others = power.shorted?.filter(({ module }) => module !== uid) ?? [];
  power.shorted = [...others, { module: uid, lost: quality - lower, rounds }];
  return true;
}

/** Rolls for each minute that falls due. The risk reaches 100 and the grades run out, so a long span soon ends it. */
function run(ship: Fighter, draft: Vitals, route: Route, rounds: number, dice: Dice): Line[] {
  const power = draft.ship!.power!;
  const name = partName(ship, route.to);
  const lines: Line[] = [];
  let [passed, rolls] = [0, [] as string[]];
  for (let risk = nextRisk(ship.rules, route); passed + risk.dueIn <= rounds; risk = nextRisk(ship.rules, route)) {
    passed += risk.dueIn;
    route.rounds = Math.max(0, route.rounds ?? 0) + risk.dueIn;
    const die = dice(100);
    rolls.push(`${die} against ${risk.chance}`);
    if (die > risk.chance) continue;
    const short = `${name} short-circuits (d100: ${rolls.join(', ')})`;
    if (!loseGrade(ship, power, route.to, passed)) {
      damageModule(ship, draft, route.to);
      power.routes = power.routes!.filter(({ to }) => to !== route.to);
      return [...lines, happened(`${short} and is damaged. The power goes back to ${partName(ship, route.from)}`)];
    }
    lines.push(happened(`${short} and loses a grade of quality`));
    [route.rounds, rolls] = [0, []];
  }
  route.rounds = (route.rounds ?? 0) + rounds - passed;
  return rolls.length > 0 ? [...lines, happened(`${name} holds its boost (d100: ${rolls.join(', ')})`)] : lines;
}

/** Without dice it is a preview, which only warns. */
export function riskShorts(ship: Fighter, draft: Vitals, rounds: number, dice?: Dice): Line[] {
  const power = draft.ship!.power!;
  const lines = routesOf({ ...ship, vitals: draft }).flatMap((route) => {
    if (dice) return run(ship, draft, route, rounds, dice);
    const isDue = nextRisk(ship.rules, route).dueIn <= rounds;
    return isDue ? happened(`${partName(ship, route.to)} is boosted, and may short-circuit`) : [];
  });
  if (!power.shorted?.length) return lines;
  for (const short of power.shorted) short.rounds -= rounds;
  const back = power.shorted.filter((short) => short.rounds <= 0).map(({ module }) => partName(ship, module));
  power.shorted = power.shorted.filter((short) => short.rounds > 0);
  return [...lines, ...back.filter(Boolean).map((name) => happened(`${name} has its quality back`))];
}
