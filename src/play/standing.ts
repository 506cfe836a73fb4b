import type { Condition, Vitals } from './vitals.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Line, Sheet, Situational, Value } from '#core/engine/sheet.ts';
import { sum } from '#core/engine/values/stages.ts';
import type { StateRow } from '#core/rules/schema/states.ts';
import { floorLines, halfOf, lastingRows, rowIdOf, rowLines, rowsThatCount, shareOf } from './states.ts';
import { withoutShield } from '#systems/gear/hands.ts';
import { remembered } from '#core/rules/remembered.ts';

/** A character as they stand in play. */
export interface Fighter {
  name: string;
  /** Their side, in an encounter. */
  team?: string;
  rules: Rules;
  sheet: Sheet;
  vitals: Vitals;
  /** On a play sheet: the other characters who crew their machines, by the id that their file gives each. */
  shipmates?: ReadonlyMap<string, Fighter>;
}

/** The fighter as a draft has them by now. */
export function withVitals({ name, team, rules, sheet }: Fighter, vitals: Vitals): Fighter {
  return { name, team, rules, sheet, vitals };
}

/** Where a simulation passes: `flatMap` and spreading take many times as long. */
export function addTo<Thing>(list: Thing[], more: Thing[]): void {
  for (const one of more) list.push(one);
}

export function lifeLeft({ sheet, vitals }: Fighter): number {
  return sheet.values['life-points'].total - (vitals.lifeLost ?? 0);
}

export function fatigueLeft({ sheet, vitals }: Fighter): number {
  return Math.max(0, sheet.values.fatigue.total - (vitals.fatigueSpent ?? 0));
}

export function shieldLeft({ sheet, vitals }: Fighter): number {
  return Math.max(0, (sheet.shield?.life.total ?? 0) - (vitals.shieldLost ?? 0));
}

export function tiredness(fighter: Fighter): Condition[] {
  if (fighter.sheet.isMachine) return [];
  const left = fatigueLeft(fighter);
  const row = fighter.sheet.body.tiredness.find((one) => one.left === left);
  return row ? [{ name: 'Fatigue', cause: 'fatigue', amount: row.penalty }] : [];
}

/** Whether the player says when it counts. The rest count by themselves, or are reminders. */
export function hasSwitch({ amount, counts }: Situational): boolean {
  return !!amount && !counts;
}

export function isOn({ switches, conditions }: Vitals, { key, counts }: Situational): boolean {
  if (counts) return counts === 'always';
  return !!switches?.includes(key) || !!conditions?.some((one) => one.switches === key);
}

/** Of one that grows or shrinks, the figure that the player has chosen. */
export function amountNow({ switchAmounts }: Vitals, { key, amount = 0, amounts }: Situational): number {
  return amounts?.find((one) => one === switchAmounts?.[key]) ?? amount;
}

/** A penalty, and the line by which `source` takes a share of it back. */
export function eased(penalty: Line, source: Pick<Line, 'label' | 'page'> | false | undefined, share = 0.5): Line[] {
  if (!source) return [penalty];
  const { label, page } = source;
  const detail = `${share === 1 ? 'lifts' : 'halves'} it`;
  return [penalty, { label, page, detail, amount: Math.ceil(-penalty.amount * share), eases: true }];
}

/** What takes a share of a penalty back. */
type Relief = Pick<Line, 'label' | 'page'> & { share: number };

const easingAmong = remembered((all: Situational[]) => all.filter(({ eases }) => eases));
const halvingRows = remembered((rules: Rules) => rules.tables.states.filter(({ halves }) => halves));

/** The best that now eases the penalties of this cause. */
function reliefFor({ rules, sheet, vitals }: Fighter, cause = ''): Relief | undefined {
  const easing = easingAmong(sheet.situational);
  const lifts = easing.find((one) => one.eases![cause] === 'lifts' && isOn(vitals, one));
  const best = lifts ?? easing.find((one) => one.eases![cause] === 'halves' && isOn(vitals, one));
  if (best) return { label: best.source, page: best.page, share: lifts ? 1 : 0.5 };
  const row = halvingRows(rules).find(
    ({ id, halves }) => halves?.includes(cause) && vitals.conditions?.some((one) => one.row === id),
  );
  return row && { label: row.name, share: 0.5 };
}

function withRelief(line: Line, relief: Relief | undefined): Line[] {
  return relief && line.amount < 0 ? eased(line, relief, relief.share) : [line];
}

/** What a condition does to a value; without `id`, to whatever it is for. */
export function conditionLines(fighter: Fighter, condition: Condition, id?: string): Line[] {
  const { name, amount, to = 'all-actions', cause = condition.hazard } = condition;
  if (!amount) return [];
  const line = { label: name, amount };
  const lines = id === undefined ? [line] : shareOf(fighter.rules, line, to, id);
  return lines.length > 0 ? withRelief(lines[0]!, reliefFor(fighter, cause)) : lines;
}

/** The rows of the table of states that count for the fighter now. */
export function statesOf(fighter: Fighter): StateRow[] {
  if (!fighter.vitals.conditions?.some(rowIdOf)) return [];
  return rowsThatCount(fighter.rules, lastingRows(conditionsOf(fighter)));
}

/** What eases a row for this fighter, training included. */
export function reliefOf(fighter: Fighter, { cause, liftedBy }: StateRow): Relief | undefined {
  const knack = liftedBy && fighter.sheet.knacks[liftedBy];
  if (knack) return { ...knack, share: 1 };
  return reliefFor(fighter, cause);
}

/** A fighter's own figures for a row, as of an inborn Rage. They stand in for the table's. */
export function ownBonusesFor({ sheet }: Fighter, { ownBonuses }: StateRow): Sheet['situational'] {
  return ownBonuses ? sheet.situational.filter(({ situation }) => situation === ownBonuses) : [];
}

function stateLines(fighter: Fighter, row: StateRow, { situational }: Value, id: string): Line[] {
  const lines =
    ownBonusesFor(fighter, row).length > 0
      ? situational
          .filter(({ situation }) => situation === row.ownBonuses)
          .map(({ source, amount = 0, page }) => ({ label: source, amount, page }))
      : rowLines(fighter.rules, {}, row, id);
  const relief = lines.length > 0 && reliefOf(fighter, row);
  return relief ? lines.flatMap((line) => withRelief(line, relief)) : lines;
}

/** Whether a bonus adds its figure to rolls now. `states` are the fighter's. */
function isInForce({ rules, vitals }: Fighter, bonus: Situational, states: StateRow[]): boolean {
  const { key, amount, situation } = bonus;
  if (!amount || !(isOn(vitals, bonus) || states.some(({ bonuses }) => bonuses?.includes(situation)))) return false;
  // A phobia is fear, so beside fear or terror it adds nothing.
  const isAState = states.some((held) =>
    rules.tables.states.some(
      (row) => row.cause === situation && (row === held || (!!row.ladder && row.ladder === held.ladder)),
    ),
  );
  // A use's condition that has a figure of its own counts in place of its switch.
  return !isAState && !vitals.conditions?.some((one) => one.switches === key && one.amount);
}

function bonusLine({ vitals }: Fighter, bonus: Situational): Line {
  return { label: bonus.source, detail: bonus.when, amount: amountNow(vitals, bonus), page: bonus.page };
}

function switchLines(fighter: Fighter, { situational }: Value, id: string, states: StateRow[]): Line[] {
  const lines: Line[] = [];
  for (const bonus of situational)
    if (isInForce(fighter, bonus, states))
      addTo(lines, withRelief(bonusLine(fighter, bonus), reliefFor(fighter, bonus.situation)));
  if (id !== 'initiative') return lines;
  for (const bonus of fighter.sheet.situational) {
    if (!bonus.toAllActions || !isInForce(fighter, bonus, states)) continue;
    if (situational.some((own) => own.key === bonus.key)) continue;
    for (const half of halfOf(bonusLine(fighter, bonus)))
      addTo(lines, withRelief(half, reliefFor(fighter, bonus.situation)));
  }
  return lines;
}

/** The bonuses that only cancel penalties, as far as these lines have any (R96). */
function cancelling({ situational }: Value, lines: Line[]): Line[] {
  if (!situational.some(({ counts }) => counts === 'against-penalties')) return [];
  let left = -sum(lines.filter(({ amount, eases }) => amount < 0 || eases));
  return situational.flatMap(({ counts, source, amount: most = 0, page }) => {
    const amount = counts === 'against-penalties' ? Math.min(most, left) : 0;
    if (amount <= 0) return [];
    left -= amount;
    return [{ label: source, detail: 'cancels penalties', amount, page, ruling: 'R96' }];
  });
}

export function withLines<V extends Value>(value: V, lines: Line[]): V {
  return lines.length > 0 ? { ...value, lines: [...value.lines, ...lines], total: value.total + sum(lines) } : value;
}

/** Why the shield on their arm gives nothing just now (R122). */
export function whyShieldIsDown({ sheet: { carriedShield }, vitals }: Fighter): string | undefined {
  if (!carriedShield) return undefined;
  if (vitals.conditions?.some(({ weapon }) => weapon === carriedShield.key)) return 'out of use';
  return vitals.thisRound?.shieldLowered && 'lowered this round';
}

function loweredLines(fighter: Fighter, value: Value): Line[] {
  const detail = value.id === 'defence' && whyShieldIsDown(fighter);
  if (!detail) return [];
  const amount = withoutShield(value).total - value.total;
  // It only takes a bonus back, so it is no penalty for anything to cancel.
  return amount === 0 ? [] : [{ label: fighter.sheet.carriedShield!.name, detail, amount, ruling: 'R122' }];
}

/**
 * What play adds to a number: fatigue, conditions, the bonuses that count now, and `more` for this one roll. `id` says
 * what a weapon's figure counts as.
 */
export function linesInPlay(fighter: Fighter, value: Value, id = value.id, more: Line[] = []): Line[] {
  const lines: Line[] = [];
  for (const tired of tiredness(fighter)) addTo(lines, conditionLines(fighter, tired, id));
  for (const condition of fighter.vitals.conditions ?? [])
    if (condition.amount && isFelt(fighter, condition)) addTo(lines, conditionLines(fighter, condition, id));
  const states = statesOf(fighter);
  for (const row of states) addTo(lines, stateLines(fighter, row, value, id));
  addTo(lines, floorLines(fighter.rules, fighter.sheet.knacks, states, id));
  addTo(lines, switchLines(fighter, value, id, states));
  addTo(lines, more);
  addTo(lines, cancelling(value, lines));
  addTo(lines, loweredLines(fighter, value));
  return lines;
}

/** The number with its `linesInPlay`. */
export function inPlay<V extends Value>(fighter: Fighter, value: V, id = value.id, more: Line[] = []): V {
  return withLines(value, linesInPlay(fighter, value, id, more));
}

/** A characteristic without what only helps its checks. */
export function asScore(value: Value): Value {
  return value.situational.every(hasSwitch) ? value : { ...value, situational: value.situational.filter(hasSwitch) };
}

export function scoreInPlay(fighter: Fighter, id: string): number {
  return inPlay(fighter, asScore(fighter.sheet.values[id]!)).total;
}

/** The value for one roll, in which its bonuses for these situations count without a switch. */
export function inSituations(value: Value, situations: string[] = []): Value {
  if (!value.situational.some(({ situation }) => situations.includes(situation))) return value;
  const situational = value.situational.map((bonus): Situational =>
    situations.includes(bonus.situation) ? { ...bonus, counts: 'always' } : bonus,
  );
  return { ...value, situational };
}

/** What lets the fighter ignore a check of this value and difficulty. */
export function sparedBy({ sheet }: Fighter, id: string, difficulty: number): string | undefined {
  const hardy = sheet.knacks['ignores-easy-checks'];
  return hardy && id === 'physical-resistance' && difficulty < hardy.amount ? hardy.label : undefined;
}

/** A condition from a weapon or an optional module that is not on the sheet is kept for when that is back. */
export function isFelt({ sheet }: Fighter, { weapon, module }: Condition): boolean {
  if (module !== undefined && !sheet.modules.some(({ id }) => id === module)) return false;
  return weapon === undefined || sheet.weapons.some((one) => one.key === weapon);
}

/** Those that are felt. */
export function conditionsOf(fighter: Fighter): Condition[] {
  return fighter.vitals.conditions?.filter((condition) => isFelt(fighter, condition)) ?? [];
}
