import { counted, formatNumber, oneLine } from '#core/rules/format.ts';
import type { Fighter } from '#play/standing.ts';
import type { Vitals } from '#play/vitals.ts';

type Counts = Record<string, number> | undefined;

/**
 * What a fighter has spent since `before`, life apart: "2 × Frag Grenade", "Heavy Pistol 3 shots down". A reload shows
 * as the clip that it took.
 */
export function spentBy({ sheet, vitals }: Fighter, before: Vitals = {}): string[] {
  const more = (now: Counts, was: Counts, key: string): number => (now?.[key] ?? 0) - (was?.[key] ?? 0);
  const used = sheet.gear.flatMap(({ uid, name, status }) => {
    const count = more(vitals.used, before.used, uid);
    return count > 0 && status === 'carried' ? `${formatNumber(count)} × ${oneLine(name)}` : [];
  });
  const fired = sheet.weapons.flatMap(({ key, name }) => {
    const count = more(vitals.fired, before.fired, key);
    return count > 0 ? `${counted(count, 'shot')} from the ${oneLine(name)}` : [];
  });
  const charge = sheet.gear.reduce((all, { uid }) => all + more(vitals.drawn, before.drawn, uid), 0);
  const uses = sheet.usables.flatMap(({ key, name }) => {
    const count = (vitals.uses?.[key]?.spent ?? 0) - (before.uses?.[key]?.spent ?? 0);
    return count > 0 ? `${counted(count, 'use')} of ${oneLine(name)}` : [];
  });
  const fatigue = (vitals.fatigueSpent ?? 0) - (before.fatigueSpent ?? 0);
  const shield = (vitals.shieldLost ?? 0) - (before.shieldLost ?? 0);
  return [
    ...fired,
    ...used,
    ...uses,
    ...(charge > 0 ? [`${counted(charge, 'round')} of power`] : []),
    ...(fatigue > 0 ? [counted(fatigue, 'fatigue point')] : []),
    ...(shield > 0 && sheet.shield ? [counted(shield, 'shield point')] : []),
  ];
}
