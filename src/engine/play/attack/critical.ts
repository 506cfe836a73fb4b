import { formatNumber } from '../../../rules/format.ts';
import { sum } from '../../values/stages.ts';
import { regenerationThat, unconscious } from '../life.ts';
import { type Attack, payloadOf, qualityWith, worked } from './attack.ts';
import { type Check, type CheckDice, checkOf } from './check.ts';
import { lifeOf } from './damage.ts';

/** The check for a hit that takes enough of the target's current life. Neither die opens. */
export function criticalOf(attack: Attack, lost: number, rolled: CheckDice): Check | undefined {
  const { share, vitalShare, halvedAbove, fades, results } = attack.rules.tables.combat.criticals;
  const darts = qualityWith(attack, 'timesForCriticals');
  const counts = lost * (darts?.timesForCriticals ?? 1);
  const life = lifeOf(attack);
  if (lost === 0 || life === undefined || qualityWith(attack, 'subdues')) return undefined;
  if (attack.defender && regenerationThat(attack.defender, 'no-criticals')) return undefined;
  if (counts / Math.max(1, life) < (attack.situation.vitalPoint ? vitalShare : share)) return undefined;

  const dice = ['Critical die', 'Critical resistance die'].map((name) => ({ name, faces: 100 }));
  return checkOf(
    attack,
    rolled,
    { name: 'Critical', uses: 'physical-resistance', dice },
    (target, [die, resisting]) => {
      const lines = [
        { label: 'Life points lost', amount: lost },
        ...(darts ? [{ label: darts.name, page: darts.page, amount: counts - lost }] : []),
        ...payloadOf(attack).critical.lines,
        { label: 'Die', amount: die! },
      ];
      const excess = Math.max(0, sum(lines) - halvedAbove);
      const level = worked('Critical', [
        ...lines,
        { label: `Halved above ${halvedAbove}`, amount: -Math.ceil(excess / 2), ruling: 'R82' },
      ]);
      const tough = attack.defender?.sheet.knacks['resists-criticals'];
      // The same bonus can be switched on by hand.
      const counted = tough && target.some(({ label }) => label.startsWith(tough.label));
      const resistance = worked('Resistance', [...target, !counted && tough, { label: 'Die', amount: resisting! }]);
      const failure = level.total - resistance.total;
      const row = results.findLast(({ from }) => failure >= from);
      const working = [level, resistance];
      if (!row) return { working, text: 'Resisted.', conditions: [] };
      const lasting = Math.floor(failure * row.lasts);
      const wound = {
        name: 'Critical',
        cause: 'critical',
        note: row.note,
        amount: -failure,
        fades,
        ...(lasting > 0 && { fadesTo: -lasting, heals: true }),
      };
      const fading = `fading by ${fades} a round${lasting > 0 ? ` to ${formatNumber(-lasting)}` : ''}`;
      const text = `${formatNumber(-failure)} to all actions, ${fading}. ${row.note ?? ''}`.trim();
      return { working, text, conditions: row.knocksOut ? [wound, unconscious('From a critical.')] : [wound] };
    },
  );
}
