import { formatNumber, signed } from '#core/rules/format.ts';
import { difficultyOf } from '#systems/sci-fi-additions/bridge.ts';
import type { Throw } from '#systems/sci-fi-additions/computers/schema.ts';
import type { Check, Move } from './moves.ts';
import type { Entry, Scene } from './scene.ts';

/** A Lockout's penalty moves it up a rung (S23). */
export function difficultyFor({ rules }: Scene, { target, penalty }: Check): number {
  return difficultyOf(rules, target + penalty).target;
}

function totalOf({ hacker }: Scene, { penalty }: Check, { bonus, dice }: Throw): number {
  return dice.reduce((total, die) => total + die, hacker.character ? bonus : bonus - penalty);
}

export function passes(scene: Scene, check: Check, roll: Throw): boolean {
  return totalOf(scene, check, roll) >= (scene.hacker.character ? difficultyFor(scene, check) : check.target);
}

/** The one to roll after these, unless the move is settled. A failed Lockout check settles it (S17). */
export function nextCheck(scene: Scene, { checks, isPart }: Move, rolls: Throw[]): Check | undefined {
  const hasFailed = checks.some((check, index) => rolls[index] && !passes(scene, check, rolls[index]));
  return isPart || hasFailed ? undefined : checks[rolls.length];
}

/** "KNO", or for a character "Computers". */
export function rolledWith({ rules, data, hacker }: Scene, { kind }: Check): string {
  const { attribute, skill } = data.rolls[kind];
  return hacker.character ? rules.values.get(skill)!.name : attribute.toUpperCase();
}

/** "Analyze: 11 against 6 (KNO 3, dice 5 + 3)." The hacker's version leaves out a target that they do not know. */
export function told(scene: Scene, move: Move, check: Check, roll: Throw): Pick<Entry, 'text' | 'whole'> {
  const { character } = scene.hacker;
  const name = check.kind === 'lockout' ? 'The Lockout’s check' : move.name;
  const terms = [
    `${rolledWith(scene, check)} ${formatNumber(roll.bonus)}`,
    ...(check.penalty && !character ? [`Lockout ${signed(-check.penalty)}`] : []),
    `dice ${roll.dice.map(formatNumber).join(' + ').replaceAll('+ −', '− ')}`,
  ];
  const against = check.kind === 'search' ? '' : ` against ${character ? difficultyFor(scene, check) : check.target}`;
  const saying = (target: string): string =>
    `${name}: ${formatNumber(totalOf(scene, check, roll))}${target} (${terms.join(', ')}).`;
  return check.isSecret ? { text: saying(''), whole: saying(against) } : { text: saying(against) };
}
