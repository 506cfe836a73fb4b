import type { Vitals } from '../../../character/vitals.ts';
import type { Figure } from '../../../engine/optional/sheet.ts';
import type { Fighter } from '../../../engine/play/standing.ts';
import type { Line } from '../../../engine/sheet.ts';
import { sum } from '../../../engine/values/stages.ts';
import { allOf, formatNumber } from '../../../rules/format.ts';
import { addCondition, loseInTurn, more } from '../kit/health.ts';
import { profileOf } from '../kit/profile.ts';
import { dataOf } from '../schema.ts';
import { stateIn, stateOf } from '../stored.ts';
import { figure, MINUTE, roundLength, timeText } from '../units.ts';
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

/** It does not say what it is from, which the character may not know. */
export function showSymptom({ rules }: Fighter, draft: Vitals, name: string): void {
  addCondition(draft, { name, hazard: dataOf(rules).exposure.radiation.type });
}

export function dosesOf({ rules, sheet, vitals }: Fighter): { left: number; carried: number } {
  const { id } = dataOf(rules).kit.remedy;
  const lines = sheet.gear.filter((one) => one.id === id && one.status === 'carried');
  const carried = sum(lines.map(({ quantity }) => ({ amount: Math.max(0, quantity) })));
  return { carried, left: Math.max(0, carried - Math.max(0, stateOf(vitals).dosesUsed ?? 0)) };
}

/** A dose is spent whether or not it helps. It returns what came of it. */
export function takeDose(fighter: Fighter, draft: Vitals): string {
  const { kit, exposure } = dataOf(fighter.rules);
  const state = stateIn(draft);
  state.dosesUsed = more(state.dosesUsed, 1);
  const ills = (draft.conditions ?? []).filter(({ hazard }) => hazard === exposure.radiation.type);
  if (ills.length === 0) return 'There is nothing for it to clear';
  if ((state.sinceRadiation ?? 0) > kit.remedy.within * MINUTE) return 'It comes too late';
  draft.conditions = draft.conditions?.filter(({ hazard }) => hazard !== exposure.radiation.type);
  return `It clears ${allOf(ills.map(({ name }) => name))}`;
}
