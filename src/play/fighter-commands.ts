import { changedFields } from '#core/character/same.ts';
import { oneLine } from '#core/rules/format.ts';
import { defend, takeHit } from './attack/incoming.ts';
import { type Memo, remember } from './attack/memory.ts';
import type { Plan } from './attack/plan.ts';
import { fireVolley, volleyOf } from './attack/volley.ts';
import { commands } from './command.ts';
import { applyOutcome, expose, type Exposure, outcomeText } from './hazards/exposure.ts';
import { wake } from './hazards/revival.ts';
import { interrupt } from './hooks.ts';
import { loseLife, stabilise } from './life.ts';
import { moved, type PoolMove } from './pool.ts';
import { cellsOf, drawCharge } from './power.ts';
import { moveShield } from './shield.ts';
import { inflict, inState, stateRow } from './states.ts';
import { nextRound, passSpan, type Span, spanText, withGains } from './time.ts';
import type { Condition, RevivalTrace } from './vitals.ts';
import { moveClip, statusOf } from './weapons.ts';
import { forgetEmptied, takeOne } from './supplies.ts';
import { afterFumble, type Fumbled } from './technology/fumbles.ts';

/** What any fighter can be sent. */
export const play = commands('play', {
  /** A roll is only its line in the log, the fatigue points and med-packs that went into it, and what a fumble broke. */
  roll(fighter, draft, effort?: number, packs: string[] = [], isAction?: boolean, fumbled?: Fumbled) {
    if (fumbled) afterFumble(fighter, draft, fumbled);
    if (isAction) interrupt(fighter, draft);
    for (const uid of packs) takeOne(fighter, draft, uid);
    if (!effort) return;
    draft.fatigueSpent = (draft.fatigueSpent ?? 0) + effort;
    draft.effortSpent = (draft.effortSpent ?? 0) + effort;
  },

  life: (fighter, draft, move: PoolMove) =>
    loseLife(fighter, draft, moved(draft.lifeLost, move) - (draft.lifeLost ?? 0)),
  loseLife,
  stabilise,
  fatigue: (_fighter, draft, move: PoolMove) => void (draft.fatigueSpent = moved(draft.fatigueSpent, move)),
  shield: (_fighter, draft, move: PoolMove) => moveShield(draft, move),
  charge(fighter, draft, move: PoolMove) {
    const { total, left } = cellsOf(fighter);
    drawCharge(fighter, draft, moved(total - left, move) - (total - left));
  },
  runCells(_fighter, draft, cells: number) {
    draft.cellsRunning = cells;
    return `Cells running: ${cells}`;
  },
  switchBonus(_fighter, draft, key: string, isOn: boolean, amount?: number) {
    draft.switches = [...(draft.switches ?? []).filter((one) => one !== key), ...(isOn ? [key] : [])];
    if (!isOn) draft.conditions &&= draft.conditions.filter(({ switches }) => switches !== key);
    if (amount) draft.switchAmounts = { ...draft.switchAmounts, [key]: amount };
  },

  /** It takes the place of any other on its ladder that was chosen in the same way. */
  enterState({ rules }, draft, id: string) {
    const row = stateRow(rules, id);
    if (!row) return undefined;
    const rivals = rules.tables.states.filter((one) => one === row || (row.ladder && one.ladder === row.ladder));
    draft.conditions &&= draft.conditions.filter(({ kind }) => !rivals.some((one) => one.id === kind));
    inflict(draft, inState(rules, id));
    return `Added ${row.name}`;
  },
  addCondition(_fighter, draft, condition: Condition) {
    (draft.conditions ??= []).push({ ...condition });
    return `Added ${oneLine(condition.name)}`;
  },
  /** Only the fields in which `typed` differs from `saved`, since time may have changed the others meanwhile. */
  changeCondition(_fighter, draft, saved: Condition, typed: Condition) {
    const emptied = Object.fromEntries(Object.keys(saved).map((key) => [key, undefined]));
    const condition = draft.conditions?.find(({ uid }) => uid === saved.uid);
    if (condition) Object.assign(condition, changedFields(saved, { ...emptied, ...typed }));
    return condition && `Changed ${oneLine(typed.name)}`;
  },
  removeCondition(_fighter, draft, uid: Condition['uid']) {
    const condition = draft.conditions?.find((one) => one.uid === uid);
    if (condition) draft.conditions = draft.conditions!.filter((one) => one.uid !== uid);
    return condition && `Removed ${oneLine(condition.name)}`;
  },

  mainWeapon({ sheet }, draft, key: string) {
    const weapon = sheet.weapons.find((one) => one.key === key);
    if (weapon) draft.mainWeapon = key;
    return weapon && `Main weapon: ${oneLine(weapon.name)}`;
  },
  clip: (_fighter, draft, weapon: string, move: PoolMove) => moveClip(draft, weapon, move),
  /** One shot of a weapon whose system says what that takes. */
  shoot(fighter, draft, key: string) {
    const weapon = fighter.sheet.weapons.find((one) => one.key === key);
    if (weapon) interrupt(fighter, draft);
    return weapon && statusOf(fighter, weapon).use?.(draft, 1, fighter.dice);
  },
  /** Keeps the choices for an attack that is not made yet, such as a round spent aiming. */
  prepare(_fighter, draft, memos: Memo[], target: string) {
    remember(draft, memos);
    return `Set up an attack on ${oneLine(target)}`;
  },
  /** On someone who is typed in, and any others whom it catches. */
  attack: (fighter, draft, plan: Plan, others: Plan[] = []) =>
    fireVolley(draft, volleyOf(fighter, [plan, ...others]), fighter.dice).join(' '),
  /** Against someone who is typed in. */
  defend,
  takeHit,

  nextRound: (fighter, draft) =>
    withGains(`End of round ${(draft.roundsPassed ?? 0) + 1}`, nextRound(fighter, draft, fighter.dice)),
  passTime(fighter, draft, span: Span) {
    forgetEmptied(draft);
    return withGains(spanText(span), passSpan(fighter, draft, span, fighter.dice));
  },

  /** `form` is the place of one of the hazard's forms. */
  expose(fighter, draft, id: string, form: number, filled: Omit<Exposure, 'hazard' | 'form'>) {
    const hazard = fighter.rules.hazards.list.find((one) => one.id === id)!;
    const exposure = { ...filled, hazard, form: hazard.forms[form]! };
    const outcome = expose(fighter, exposure);
    applyOutcome(fighter, draft, hazard, outcome);
    return outcomeText(exposure, outcome);
  },
  /** An attempt at Overcoming Death, with what it did to the build. */
  revive(fighter, draft, lives: boolean, trace?: RevivalTrace) {
    if (lives) wake(fighter, draft);
    if (trace) draft.revival = trace;
  },
});
