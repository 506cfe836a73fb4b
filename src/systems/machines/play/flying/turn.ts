import { oddsOf } from '#core/engine/roll-odds.ts';
import { formatNumber, oneLine } from '#core/rules/format.ts';
import { foeName } from '#play/attack/typed.ts';
import { type Check, checkOf, type Outcome, outcomeOf } from '#play/check.ts';
import { rolledFrom, type Typed, usualRoll } from '#play/roll.ts';
import type { Fighter } from '#play/standing.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import { pilotingOf } from './helm.ts';

/** All that was chosen, typed and rolled for a vectored thrust (R170). */
export interface Turn {
  degrees: number;
  modifier?: number;
  dice: Typed;
  /** In a dogfight: a fighter's id, or a foe's number on a play sheet with their typed Piloting. */
  foe?: { id: string; piloting?: number; dice: Typed };
}

export interface TurnResult {
  own: Outcome;
  theirs?: Outcome;
  isMade: boolean;
  /** Who is surprised by the other, and for how many rounds, this one included. */
  surprise?: { of: 'ship' | 'foe'; rounds: number };
  verdict: string;
  /** Its line for the log. */
  text: string;
}

/** Without `enemy`, a foe's Piloting is the typed one. */
export function checksOf(
  ship: Fighter,
  { modifier, foe }: Partial<Turn>,
  enemy?: Fighter,
): { own: Check; theirs?: Check } {
  const own = checkOf(ship, pilotingOf(ship), { modifier });
  if (enemy) return { own, theirs: checkOf(enemy, pilotingOf(enemy)) };
  const total = foe?.piloting;
  if (total === undefined) return { own };
  const lines = [{ label: own.name, amount: total }];
  return { own, theirs: { name: own.name, lines, total, sides: 100, roll: usualRoll(ship.rules, total), ladder: [] } };
}

export function chanceOf({ total, roll }: Check, target: number): number {
  const { plain, opens, fumbles } = oddsOf(total, target, roll);
  return (plain + opens + fumbles) / 10_000;
}

/** The exact chances that the foe is surprised, and that the ship is. */
export function dogfightOdds({ rules }: Fighter, own: Check, theirs: Check, target: number): [number, number] {
  const lead = rules.starships.surprisedFrom;
  let [wins, loses] = [0, 0];
  // From the worst fumble to the best open roll.
  for (let total = own.total - 99; total <= own.total + 200; total += 1) {
    const chance = chanceOf(own, total) - chanceOf(own, total + 1);
    if (total >= target) wins += chance * (1 - chanceOf(theirs, total - lead + 1));
    loses += chance * chanceOf(theirs, total + lead);
  }
  return [wins, loses];
}

function outcomeFrom({ rules }: Fighter, check: Check | undefined, dice: Typed): Outcome | undefined {
  const rolled = check && rolledFrom(dice, check.roll);
  return rolled && outcomeOf(rules, check, rolled);
}

const until = (rounds: number): string => `until ${rounds > 1 ? 'the next' : 'this'} round ends`;

/** R171. A play sheet knows of a foe's attack only by the defence against it. */
function surpriseOf(ship: Fighter, wonBy: number, isMade: boolean, enemy?: Fighter): TurnResult['surprise'] {
  if (Math.abs(wonBy) < ship.rules.starships.surprisedFrom || (wonBy > 0 && !isMade)) return undefined;
  const winner = wonBy > 0 ? ship : enemy;
  const hasAttacked = winner ? winner.vitals.thisRound?.attacked : ship.vitals.defences;
  return { of: wonBy > 0 ? 'foe' : 'ship', rounds: hasAttacked ? 2 : 1 };
}

/** Nothing, while a die or a foe's Piloting is missing. */
export function resolveTurn(ship: Fighter, turn: Turn, enemy?: Fighter): TurnResult | undefined {
  const { degrees, foe } = turn;
  const row = ship.rules.starships.turns.find((one) => one.degrees === degrees);
  const checks = checksOf(ship, turn, enemy);
  const own = outcomeFrom(ship, checks.own, turn.dice);
  const theirs = foe && outcomeFrom(ship, checks.theirs, foe.dice);
  if (!row || !own || (foe && !theirs)) return undefined;
  const isMade = own.total >= row.target;
  const turned = isMade ? `Turns ${degrees}°` : `Fails to turn ${degrees}°`;
  const rolled = `Vectored thrust. ${turned}: ${formatNumber(own.total)} against ${row.target} (rolled ${own.faces.join(', ')}).`;
  if (!theirs) return { own, isMade, verdict: `${turned}.`, text: rolled };

  const [name, other] = [oneLine(ship.name), enemy?.name ?? foeName(foe.id)];
  const surprise = surpriseOf(ship, own.total - theirs.total, isMade, enemy);
  const [loser, winner] = surprise?.of === 'ship' ? [name, other] : [other, name];
  const upshot = surprise ? `${loser} is surprised by ${winner} ${until(surprise.rounds)}.` : 'Nobody is surprised.';
  const opposed = `${other} has ${formatNumber(theirs.total)} (rolled ${theirs.faces.join(', ')}).`;
  return { own, theirs, isMade, surprise, verdict: `${turned}. ${upshot}`, text: `${rolled} ${opposed} ${upshot}` };
}

/** Ends what an earlier dogfight with this foe left, and starts what this one does. */
export function noteDogfight(draft: Vitals, foe: string, condition?: Condition): void {
  const kept = draft.conditions?.filter(({ surprisedBy, surprises }) => (surprisedBy ?? surprises) !== foe) ?? [];
  if (condition) draft.conditions = [...kept, condition];
  else draft.conditions &&= kept;
}

export function outflownBy(id: string, name: string, rounds: number): Condition {
  return { name: 'Outflown', note: `Surprised against ${name} only.`, surprisedBy: id, rounds, forFight: true };
}

/** A typed foe has no vitals, so the winner keeps it. */
export function outflew(id: string, rounds: number): Condition {
  return { name: `Outflew ${foeName(id)}`, note: 'They defend as surprised.', surprises: id, rounds, forFight: true };
}
