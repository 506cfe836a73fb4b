import { formatNumber } from '#core/rules/format.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Tables } from '#core/rules/schema/tables.ts';
import type { Condition } from '#play/vitals.ts';

export type CriticalRow = Tables['combat']['criticals']['results'][number];

/** None, if the check was passed. */
export function criticalRow({ tables }: Rules, failure: number): CriticalRow | undefined {
  return tables.combat.criticals.results.findLast(({ from }) => failure >= from);
}

/** The penalty that a failed critical check leaves, and its sentence. */
export function woundOf(rules: Rules, failure: number, row: CriticalRow): { wound: Condition; text: string } {
  const { fades } = rules.tables.combat.criticals;
  const lasting = Math.floor(failure * row.lasts);
  const wound = {
    name: 'Critical',
    cause: 'critical',
    amount: -failure,
    fades,
    ...(lasting > 0 && { fadesTo: -lasting, heals: true }),
  };
  const fading = `fading by ${fades} a round${lasting > 0 ? ` to ${formatNumber(-lasting)}` : ''}`;
  return { wound, text: `${formatNumber(-failure)} to all actions, ${fading}.` };
}
