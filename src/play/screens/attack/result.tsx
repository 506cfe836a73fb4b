import type { ReactElement } from 'react';
import { headlineOf } from '#play/attack/apply.ts';
import { type Attack, isRanged, qualitiesOf, statusIn } from '#play/attack/attack.ts';
import { shotsOf } from '#play/attack/firing.ts';
import type { AttackOutcome } from '#play/attack/resolve.ts';
import type { Value } from '#core/engine/sheet.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { Fold, Working } from './fold.tsx';

function factsOf(
  attack: Attack,
  { attack: struck, defence, fumble, margin, damage, counter, conditions }: AttackOutcome,
): string[] {
  if (!defence) return [fumble?.fault?.note ?? ''];
  const [life, lost, shots] = [attack.defender.life, damage?.lifeLost.total ?? 0, shotsOf(attack)];
  return [
    statusIn(attack).cannotMiss
      ? `It cannot miss. A Defence of ${formatNumber(defence.total)} ${margin > 0 ? 'does not halve' : 'halves'} it.`
      : `${formatNumber(struck.total)} against ${formatNumber(defence.total)}: a margin of ${formatNumber(margin)}.`,
    life !== undefined && lost > 0 && `Life goes from ${formatNumber(life)} to ${formatNumber(life - lost)}.`,
    life === undefined && lost > 0 && 'Type their life to check for a critical.',
    counter !== undefined &&
      isRanged(attack.weapon) &&
      'A counterattack needs a melee weapon, and the attacker in reach.',
    shots > 0 && `Fires ${counted(shots, 'shot')}.`,
    ...conditions.map(({ name }) => `${name}.`),
  ].filter((fact) => fact !== false);
}

/** A figure of one line is in the damage's own line already. */
function hasWorking(value: Value | undefined): boolean {
  return (value?.lines.length ?? 0) > 1;
}

export function Result({ attack, outcome }: { attack: Attack; outcome: AttackOutcome }): ReactElement {
  const { damage } = outcome;
  const sums = [
    outcome.attack,
    outcome.fumble?.level,
    outcome.defence,
    ...(damage?.blows ?? []).flatMap(({ base, armour, barrier }) => [base, armour, barrier].filter(hasWorking)),
    damage?.blows[0] && damage.lifeLost,
  ].filter((value) => value !== undefined);
  return (
    <section aria-label="Result" className="rounded-xl bg-raised px-3 pt-2.5 pb-1">
      <p className="font-display text-lg font-semibold">{headlineOf(outcome)}</p>
      <p className="text-muted">{factsOf(attack, outcome).join(' ')}</p>
      <Fold title="Working">
        <Working sums={sums} />
        {qualitiesOf(attack).map(({ id, label, summary }) => (
          <p key={id} className="mt-2 text-xs text-muted">
            <b className="font-semibold text-ink">{label}.</b> {summary}
          </p>
        ))}
      </Fold>
    </section>
  );
}
