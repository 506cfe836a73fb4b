import { LIMITS } from '#core/character/limits.ts';
import type { Condition, Vitals } from './vitals.ts';
import { counted, formatNumber, oneLine, signed } from '#core/rules/format.ts';
import type { Period } from '#core/rules/schema/tables.ts';
import { systemsWith } from './hooks.ts';
import type { Dice } from '#core/engine/dice.ts';
import type { Line, Sheet } from '#core/engine/sheet.ts';
import { passForMachines } from '#systems/machines/play/hosting.ts';
import { afterRounds, healedBy, isFading, wholePoints } from './fading.ts';
import { burn } from './fire.ts';
import { takeLaterDamage } from './later-damage.ts';
import { lifeState } from './life.ts';
import { cellsOf, drawCharge } from './power.ts';
import { addTo, type Fighter, withVitals } from './standing.ts';
import { stateRow } from './states.ts';
import { renewUses } from './uses/renew.ts';
import { forget } from './drafts.ts';

// Each of these changes `draft`, which starts as the fighter's vitals, and returns what came back, as lines.
// A preview has no `dice`, and leaves out what they decide.

export interface Span {
  count: number;
  period: Period;
  /** Up and about, not resting. */
  active?: boolean;
  /** Between fights, so that whatever lasts for one has ended. */
  isRest?: boolean;
}

/** What so much for each `per` comes to. */
function over({ rules }: Fighter, { count, period }: Span, amount: number, per: Period): number {
  const { secondsIn } = rules.tables;
  return (amount * count * secondsIn[period]) / secondsIn[per];
}

export function roundsOver(fighter: Fighter, span: Span): number {
  return over(fighter, span, 1, 'round');
}

/** Replaces each condition by what is left of it. Those for which there is a `reason` get a line. */
function lessen(
  draft: Vitals,
  after: (condition: Condition) => Condition[],
  reason: (condition: Condition) => string | false,
): Line[] {
  const lines: Line[] = [];
  if (!draft.conditions?.length) return lines;
  const kept: Condition[] = [];
  for (const condition of draft.conditions) {
    const left = after(condition)[0];
    const amount = (left?.amount ?? 0) - (condition.amount ?? 0);
    const detail = amount > 0 && reason(condition);
    if (detail) lines.push({ label: condition.name, detail, amount });
    if (left) kept.push(left);
  }
  draft.conditions = kept;
  return lines;
}

const FOR_ONE_ROUND = ['defences', 'counter', 'lastShot', 'thisRound', 'effortSpent'] as const;

/** Conditions run down, and repeated defences and effort start afresh. */
function passRounds({ rules }: Fighter, draft: Vitals, rounds: number): Line[] {
  for (const key of FOR_ONE_ROUND) forget(draft, key);
  return lessen(
    draft,
    (condition) => afterRounds(rules, condition, rounds),
    (condition) => isFading(condition) && `fades by ${condition.fades} each ${condition.fadesPer ?? 'round'}`,
  );
}

function regain<Key extends string>(draft: Partial<Record<Key, number>>, key: Key, line: Line): Line[] {
  const lost = draft[key] ?? 0;
  const amount = Math.min(lost, line.amount);
  if (amount <= 0) return [];
  draft[key] = lost - amount;
  return [{ ...line, amount, detail: amount < line.amount ? `${line.detail}, until full` : line.detail }];
}

function regenerate(fighter: Fighter, draft: Vitals, span: Span): Line[] {
  if (!draft.lifeLost && !draft.lifePart && !draft.conditions?.length) return [];
  const { regeneration, healing } = fighter.sheet.values;
  const row = fighter.rules.tables.regeneration[regeneration.total]!;
  const [rate, share] = [(span.active ? row.active : undefined) ?? row.life, healing!.total];
  const [amount, part] = wholePoints(over(fighter, span, rate * share, row.per) / 100, draft.lifePart);
  const detail = (): string =>
    `Regeneration ${regeneration.total}: ${formatNumber(rate)} each ${row.per}${share === 100 ? '' : ` × ${share}%`}`;
  const lines = amount > 0 ? regain(draft, 'lifeLost', { label: 'Life', detail: detail(), amount, ruling: 'R77' }) : [];
  if (draft.lifeLost && part) draft.lifePart = part;
  else forget(draft, 'lifePart');
  const points = row.fades === undefined ? LIMITS.number : over(fighter, span, row.fades, row.fadesPer);
  const healed = lessen(
    draft,
    (wound) => (wound.heals && (wound.amount ?? 0) < 0 ? healedBy(wound, points) : [wound]),
    () => `heals ${fighter.sheet.body.penaltiesFade}`,
  );
  return healed.length > 0 ? [...lines, ...healed] : lines;
}

function recharge(draft: Vitals, shield: Sheet['shield'], rounds: number): Line[] {
  if (!shield) return [];
  const rate = shield.regeneration.total;
  const wasHit = (draft.shieldLost ?? 0) > (draft.shieldLostBefore ?? 0);
  const amount = rate * (wasHit ? rounds - 1 : rounds);
  draft.shieldLost = Math.min(draft.shieldLost ?? 0, shield.life.total);
  const lines = regain(draft, 'shieldLost', {
    label: 'Shield',
    detail: `${formatNumber(rate)} each round`,
    amount,
    ruling: 'R78',
  });
  draft.shieldLostBefore = draft.shieldLost;
  return lines;
}

/** Nobody lies down to rest while on fire or in open space (R98). */
function endsWithTheFight({ rules }: Fighter, { row, fire, exposed, against, forFight }: Condition): boolean {
  return (fire ?? exposed ?? against) !== undefined || !!forFight || !!stateRow(rules, row)?.forFight;
}

/** Conditions run down, and life, fatigue and shields come back. In a fight, running cells drain; a rest stops them. */
function pass(fighter: Fighter, draft: Vitals, span: Span, dice?: Dice): Line[] {
  const { regainedPer } = fighter.rules.tables.effort;
  const rounds = roundsOver(fighter, span);
  const lines = takeLaterDamage(fighter, draft, rounds);
  addTo(lines, passRounds(fighter, draft, rounds));
  renewUses(draft, span, rounds);
  const { running, isPowered } = cellsOf(fighter);
  if (span.isRest) {
    for (const key of ['takingFire', 'roundsPassed', 'cellsRunning', 'foes', 'lastHit'] as const) delete draft[key];
    draft.conditions &&= draft.conditions.filter((one) => !endsWithTheFight(fighter, one));
  } else {
    draft.roundsPassed = Math.min(LIMITS.number, (draft.roundsPassed ?? 0) + rounds);
    if (running > 0) drawCharge(fighter, draft, running * rounds);
  }
  // Later damage may have killed them since the span began.
  const isDead = lifeState(withVitals(fighter, draft)) === 'dead';
  const amount = span.active || isDead ? 0 : Math.floor(over(fighter, span, 1, regainedPer));
  if (!isDead) addTo(lines, regenerate(fighter, draft, span));
  if (amount > 0)
    addTo(lines, regain(draft, 'fatigueSpent', { label: 'Fatigue', detail: `1 each ${regainedPer}`, amount }));
  addTo(lines, recharge(draft, fighter.sheet.shield, isPowered ? rounds : 0));
  addTo(lines, burn(fighter, draft, rounds));
  for (const system of systemsWith(fighter, 'passTime')) addTo(lines, system.passTime(fighter, draft, span, dice));
  if (draft.machines)
    addTo(
      lines,
      passForMachines(fighter, draft, (machine, own) => pass(machine, own, span, dice)),
    );
  return lines;
}

export function playOn(fighter: Fighter, draft: Vitals, count: number, period: Period, dice?: Dice): Line[] {
  return pass(fighter, draft, { count, period, active: true }, dice);
}

export function nextRound(fighter: Fighter, draft: Vitals, dice?: Dice): Line[] {
  return playOn(fighter, draft, 1, 'round', dice);
}

/** Hours or days between fights. */
export function rest(fighter: Fighter, draft: Vitals, span: Span, dice?: Dice): Line[] {
  return pass(fighter, draft, { ...span, isRest: true }, dice);
}

/** Minutes are too few for a rest: they pass as so many rounds do. */
export function isPause({ period }: Span): boolean {
  return period === 'minute';
}

export function passSpan(fighter: Fighter, draft: Vitals, span: Span, dice?: Dice): Line[] {
  return isPause(span) ? playOn(fighter, draft, span.count, span.period, dice) : rest(fighter, draft, span, dice);
}

export function spanText(span: Span): string {
  return `${isPause(span) ? 'Wait' : span.active ? 'Carry on' : 'Rest'} for ${counted(span.count, span.period)}`;
}

/** "Rest for 2 days: Life +20, Fatigue +3". A line with no amount is something that happened. */
export function withGains(what: string, gains: Line[]): string {
  const all = gains.map(({ label, amount }) => oneLine(label) + (amount ? ` ${signed(amount)}` : '')).join(', ');
  return all ? `${what}: ${all}` : what;
}
