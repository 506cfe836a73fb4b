import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Result } from '#play/procedure.ts';
import { RollPanel } from '#play/screens/roll-panel.tsx';
import { Explained } from '#sheet/screens/explained.tsx';
import { isArmour } from '#systems/technomancy/devices/cards.ts';
import { breakageOf } from '#systems/technomancy/devices/costs.ts';
import { breakRoll, breakSave, devicePlay, type InPlay } from '#systems/technomancy/devices/play.ts';
import { technomancerOf } from '#systems/technomancy/technomancer.ts';
import { NumberField } from '#ui/number-field.tsx';

export function BreakRolls({ fighter, one }: { fighter: LiveFighter; one: InPlay }): ReactElement | undefined {
  const { plan, name, works } = one;
  const breakage = breakageOf(technomancerOf(fighter), plan);
  const [damage, setDamage] = useState<number>();
  if (!breakage) return undefined;
  const { chance, when } = breakage;

  function settle({ passed, text }: Result): void {
    fighter.send(devicePlay.break(one.device.uid!, Number(!passed)), `${name}. ${text}`);
  }
  return (
    <div className="space-y-2 border-t pt-2">
      <p className="text-xs text-muted">
        Roll {when}. It breaks on{' '}
        <b className="text-ink">
          <Explained value={chance} of={name}>
            {formatNumber(chance.total)}
          </Explained>
        </b>{' '}
        or less.
      </p>
      <RollPanel name="Breakage" disabled={!works} procedure={() => breakRoll(chance.total)} onResult={settle} />
      {isArmour(plan) && (
        <>
          <NumberField label="Damage taken" max={LIMITS.number} value={damage} onChange={setDamage} />
          <RollPanel
            name="Break save"
            disabled={!works || !damage}
            procedure={() => breakSave(fighter.rules, plan, damage ?? 0)}
            onResult={settle}
          />
        </>
      )}
    </div>
  );
}
