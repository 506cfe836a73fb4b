import { summed } from '#core/engine/values/sums.ts';
import { oneLine, signed } from '#core/rules/format.ts';
import { conditionsOf, type Fighter } from '#play/standing.ts';
import type { Repair } from '#play/technology/jobs.ts';
import { isDamaged, damageKind } from './components.ts';

/** The key of the repair that restores life. The others go by the uid of the condition that they end. */
export const BODYWORK = 'bodywork';

/** What there is to mend on a robot (R165). */
export function robotRepairs(fighter: Fighter): Repair[] {
  const { rules, sheet, vitals } = fighter;
  const { component, bodywork, hours } = rules.tables.robots.repairs;
  const { skill } = rules.tables.workshop.repair;
  const work = (key: string, name: string, amount: number): Repair => {
    const check = summed('check', 'Check', [{ label: name, amount, ruling: 'R165' }]);
    return { key, name, skill, check, credits: 0 };
  };
  const damaged = sheet.robot?.components.filter((one) => isDamaged(vitals, one)) ?? [];
  const faults = conditionsOf(fighter).flatMap(({ uid, kind, name, cause, amount }) => {
    const part = damaged.find((one) => damageKind(one) === kind);
    const label = part?.name ?? (amount ? `${oneLine(name)} ${signed(amount)}` : oneLine(name));
    return uid && (part || cause === 'critical') ? work(uid, label, component) : [];
  });
  if (!vitals.lifeLost) return faults;
  const time = summed('hours', 'Hours', [{ label: 'Each attempt', amount: hours, ruling: 'R165' }]);
  return [...faults, { ...work(BODYWORK, 'Lost life', bodywork), hours: time }];
}
