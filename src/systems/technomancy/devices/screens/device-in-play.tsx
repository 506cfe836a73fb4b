import { RotateCw, Wrench, Zap } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { Command } from '#play/command.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Result } from '#play/procedure.ts';
import { Fold } from '#play/screens/attack/fold.tsx';
import { CommandButton, type Sending } from '#play/screens/command-button.tsx';
import { RollPanel } from '#play/screens/roll-panel.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { Explained } from '#sheet/screens/explained.tsx';
import { deviceCard, isArmour } from '#systems/technomancy/devices/cards.ts';
import { breakageOf } from '#systems/technomancy/devices/costs.ts';
import { breakRoll, breakSave, devicePlay, type InPlay } from '#systems/technomancy/devices/play.ts';
import { Figures } from '#systems/technomancy/screens/parts.tsx';
import { technomancerOf } from '#systems/technomancy/technomancer.ts';
import { Button } from '#ui/button.tsx';
import { Meter } from '#ui/meter.tsx';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Switch } from '#ui/switch.tsx';

export function DeviceInPlay({ fighter, one }: { fighter: LiveFighter; one: InPlay }): ReactElement {
  const [uses, setUses] = useState(0);
  const { plan, name, left, capacity, broken, works, isDisposable, switches } = one;
  const [uid, { mode }] = [one.device.uid!, plan];
  const canUse = works && left !== 0;
  const [renew, renewed] = isDisposable ? ['Replace', 'replaced'] : ['Reload', 'reloaded'];
  const [mend, mended] = mode.fragile ? ['Rebuild', 'rebuilt'] : ['Repair', 'repaired'];

  const sending = (sends: Command, done: string): Sending => ({ fighter, sends, note: `${name}: ${done}` });
  function spend(): void {
    if (!canUse) return;
    setUses(uses + 1);
    fighter.send(devicePlay.use(uid));
  }
  return (
    <Card title={name} note={mode.name} className="wrap-anywhere">
      <div className="space-y-2.5 wrap-normal">
        {capacity !== undefined && left !== undefined && (
          <div>
            <b className="font-display text-2xl/7 font-semibold">{formatNumber(left)}</b>
            <span className="text-muted"> / {counted(capacity, 'use')}</span>
            <Meter label={`${name}, uses`} value={left} max={capacity} tone="warn" className="mt-1" />
          </div>
        )}
        {broken > 0 && (
          <Notice tone={works ? 'todo' : 'error'} compact>
            {works ? `${formatNumber(broken)} of ${formatNumber(plan.quantity)} broken.` : 'Broken.'}
          </Notice>
        )}
        <div className="flex flex-wrap gap-1.5">
          <Button size="sm" aria-label={`Use ${name}`} aria-disabled={!canUse} onClick={spend}>
            <Zap /> Use
          </Button>
          {capacity !== undefined && (
            <CommandButton
              aria-label={`${renew} ${name}`}
              isLocked={left === capacity}
              {...sending(devicePlay.reload(uid), renewed)}
            >
              <RotateCw /> {renew}
            </CommandButton>
          )}
          {broken > 0 && (
            <CommandButton aria-label={`${mend} ${name}`} {...sending(devicePlay.break(uid, -1), mended)}>
              <Wrench /> {mend}
            </CommandButton>
          )}
          {works && (
            <CommandButton
              variant="ghost"
              aria-label={`Mark broken: ${name}`}
              {...sending(devicePlay.break(uid, 1), 'broken')}
            >
              Mark broken
            </CommandButton>
          )}
        </div>
        {left === 0 && isDisposable && (
          <p className="text-xs text-muted">It is used up. Log the price of new parts when you replace it.</p>
        )}
        {works && switches.length > 0 && (
          <Switch
            className="text-sm"
            label="Count its modifiers"
            checked={switches.every((key) => fighter.vitals.switches?.includes(key))}
            onChange={(isOn) => fighter.send(devicePlay.switch(uid, isOn), `${isOn ? 'On' : 'Off'}: ${name}`)}
          />
        )}
        <BreakRolls key={uses} fighter={fighter} one={one} />
        <Fold title="Figures">
          <Figures of={name} figures={deviceCard(technomancerOf(fighter), plan).figures} />
        </Fold>
      </div>
    </Card>
  );
}

function BreakRolls({ fighter, one }: { fighter: LiveFighter; one: InPlay }): ReactElement | undefined {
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
