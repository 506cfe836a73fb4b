import type { Vitals } from '#play/vitals.ts';
import type { Figure } from '#core/engine/optional/sheet.ts';
import type { Fighter } from '#play/standing.ts';
import type { Line } from '#core/engine/sheet.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { sum } from '#core/engine/values/stages.ts';
import { allOf, formatNumber } from '#core/rules/format.ts';
import { addCondition, loseInTurn, more } from '#systems/sci-fi-additions/kit/health.ts';
import { clamp, profileOf } from '#systems/sci-fi-additions/kit/profile.ts';
import { type Data, dataOf } from '#systems/sci-fi-additions/schema.ts';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';
import { figure, MINUTE, roundLength, timeText } from '#systems/sci-fi-additions/units.ts';
import { protectionIn } from './protection.ts';
import { causeOf, intervalsIn } from './zones.ts';

/** It only adds to the GM's tally, so it returns nothing that could reach the log (S47). */
export function irradiate(fighter: Fighter, draft: Vitals, seconds: number): void {
  const state = stateIn(draft);
  if (state.sinceRadiation !== undefined) state.sinceRadiation = more(state.sinceRadiation, seconds);
  const zone = state.radiation;
  if (!zone || protectionIn(fighter, zone).resistance === 'full') return;
  const { ended, elapsed } = intervalsIn(zone, seconds, roundLength(fighter));
  zone.elapsed = elapsed;
  if (ended === 0) return;
  state.hiddenTally = more(state.hiddenTally, ended);
  state.sinceRadiation = elapsed;
}

/** S8 */
export function isWarned({ sheet, vitals }: Fighter): boolean {
  return !!stateOf(vitals).radiation && profileOf(sheet).hud?.warnsWithin !== undefined;
}

export function tallyFigures({ sheet, vitals }: Fighter): Figure[] {
  const { hiddenTally = 0, sinceRadiation } = stateOf(vitals);
  const points = Math.max(0, hiddenTally);
  const since = sinceRadiation === undefined ? undefined : timeText(Math.max(0, sinceRadiation));
  return [
    figure(
      'Hidden tally',
      `${formatNumber(points)} VIT`,
      `${formatNumber(points * profileOf(sheet).lifeEach.total)} LP`,
    ),
    ...(since ? [figure('Since last harm', since, since)] : []),
  ];
}

export function revealTally(fighter: Fighter, draft: Vitals): Line[] {
  const { rules } = fighter;
  const state = stateIn(draft);
  const points = state.hiddenTally ?? 0;
  delete state.hiddenTally;
  return loseInTurn(fighter, draft, points, causeOf(rules, dataOf(rules).exposure.radiation.type));
}

type Symptom = Data['exposure']['radiation']['symptoms'][number];

export function isShown({ conditions = [] }: Vitals, { id }: Symptom): boolean {
  return conditions.some(({ cause }) => cause === id);
}

/** It does not say what it is from, which the character may not know. */
export function showSymptom({ rules }: Fighter, draft: Vitals, symptom: Symptom): void {
  const hazard = dataOf(rules).exposure.radiation.type;
  if (!isShown(draft, symptom)) addCondition(draft, { name: symptom.name, cause: symptom.id, hazard });
}

/** The lines of the remedy that are carried. Doses that have left a line were the spent ones, as with power cells. */
function stacksOf({ rules, sheet, vitals }: Fighter): (GearLine & { used: number })[] {
  const { id } = dataOf(rules).kit.remedy;
  return sheet.gear
    .filter((one) => one.id === id && one.status === 'carried' && one.quantity > 0)
    .map((one) => ({ ...one, used: clamp((stateOf(vitals).doses?.[one.uid] ?? 0) - one.parted, 0, one.quantity) }));
}

export function dosesOf(fighter: Fighter): { left: number; carried: number } {
  const stacks = stacksOf(fighter);
  const carried = sum(stacks.map(({ quantity }) => ({ amount: quantity })));
  return { carried, left: carried - sum(stacks.map(({ used }) => ({ amount: used }))) };
}

/** From each line in turn, for as far as they last. */
export function spendDoses(fighter: Fighter, draft: Vitals, count: number): void {
  const state = stateIn(draft);
  let wanted = count;
  for (const { uid, quantity, parted, used } of stacksOf({ ...fighter, vitals: draft })) {
    const taken = Math.min(wanted, quantity - used);
    if (taken > 0) state.doses = { ...state.doses, [uid]: more(parted + used, taken) };
    wanted -= taken;
  }
}

/** A dose is spent whether or not it helps. It returns what came of it. */
export function takeDose(fighter: Fighter, draft: Vitals): string {
  const { kit, exposure } = dataOf(fighter.rules);
  const state = stateIn(draft);
  spendDoses(fighter, draft, 1);
  const ills = (draft.conditions ?? []).filter(({ hazard }) => hazard === exposure.radiation.type);
  if (ills.length === 0) return 'There is nothing for it to clear';
  if ((state.sinceRadiation ?? 0) > kit.remedy.within * MINUTE) return 'It comes too late';
  draft.conditions = draft.conditions?.filter(({ hazard }) => hazard !== exposure.radiation.type);
  return `It clears ${allOf(ills.map(({ name }) => name))}`;
}
