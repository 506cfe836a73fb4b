import { Shield, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatNumber, signed } from '#core/rules/format.ts';
import { Chip, ChipRow } from '#play/screens/attack/chip.tsx';
import { DefendDialog } from '#play/screens/attack/defend-dialog.tsx';
import { RollButton, rollableOf } from '#play/screens/roll-button.tsx';
import { whyNoContact } from '#systems/machines/play/chase/range.ts';
import { flyingCommands } from '#systems/machines/play/flying/commands.ts';
import { flyingOf, pilotingOf } from '#systems/machines/play/flying/helm.ts';
import { evasionLock, ramLock, tradeLock, turnLock } from '#systems/machines/play/flying/locks.ts';
import { defenceWith } from '#systems/machines/play/flying/preview.ts';
import { ramDamage, topMovement } from '#systems/machines/play/flying/ram.ts';
import { tradeOf } from '#systems/machines/play/flying/trade.ts';
import { Button } from '#ui/button.tsx';
import { foeShips } from './flying/foes.tsx';
import { RamDialog } from './flying/ram-dialog.tsx';
import { TurnDialog } from './flying/turn-dialog.tsx';
import type { BridgeProps, StationProps } from './props.ts';

/** Broadside's steps, or with a `sign` of −1 those of flying cautious. Pressing the one in force ends it. */
function Trades({ ship, label, sign }: BridgeProps & { label: string; sign: 1 | -1 }): ReactElement {
  const { rules, send } = ship;
  return (
    <div className="*:grid-cols-[3.75rem_1fr]">
      <ChipRow label={label}>
        {Array.from({ length: rules.starships.trade.times }, (_, index) => {
          const trade = (index + 1) * sign;
          const isOn = flyingOf(ship).trade === trade;
          return (
            <Chip
              key={trade}
              isOn={isOn}
              locked={tradeLock(ship)}
              note={`Defence ${formatNumber(defenceWith(ship, { trade }))}`}
              className="px-0.5!"
              title={tradeOf(rules, trade)!.name}
              onClick={() => send(flyingCommands.trade(isOn ? 0 : trade))}
            >
              Attack {signed(tradeOf(rules, trade)!.attack.amount)}
            </Chip>
          );
        })}
      </ChipRow>
    </div>
  );
}

function whyNobodyToRam(props: BridgeProps): string | undefined {
  const gaps = foeShips(props).map(({ id, fighter }) => whyNoContact(props.ship, fighter, id));
  if (gaps.length === 0) return 'There is no enemy ship to ram.';
  return gaps.every(Boolean) ? 'No enemy ship is close enough to ram.' : undefined;
}

export function Pilot({ station, ...props }: StationProps): ReactElement {
  const { ship, scene } = props;
  const [dialog, setDialog] = useState<'ram' | 'turn' | 'defend'>();
  const close = (): void => setDialog(undefined);
  const { turns } = ship.rules.starships;
  const { evading } = flyingOf(ship);
  const top = topMovement(ship);
  const locks = {
    evade: evasionLock(ship),
    ram: ramLock(ship) ?? whyNobodyToRam(props),
    turn: turnLock(ship),
    trade: tradeLock(ship),
  };
  // The station's own lock is above the card already.
  const reasons = [...new Set(Object.values(locks))].filter((lock) => lock !== station.lock);
  const isCapped = !locks.trade && defenceWith(ship, { trade: -1 }) === defenceWith(ship, { trade: 0 });
  if (isCapped) reasons.push('Caution cannot lift Defence above Piloting.');
  const isHit = !!ship.vitals.incoming;
  return (
    <div className="space-y-1 **:aria-pressed:opacity-100!">
      {scene ? (
        <div className="rounded-lg bg-raised text-xs font-medium *:px-2.5!">
          <RollButton fighter={ship} rollable={pilotingOf(ship)} label="Roll Piloting" look="row" />
        </div>
      ) : (
        <div className="grid grid-cols-3 gap-1">
          <RollButton fighter={ship} rollable={pilotingOf(ship)} />
          <RollButton fighter={ship} rollable={rollableOf(ship.sheet.values.initiative)} />
          <Button
            variant={isHit ? 'danger' : undefined}
            className="h-auto! flex-col gap-0.5! rounded-xl! px-1! text-xs!"
            onClick={() => setDialog('defend')}
          >
            {isHit ? <TriangleAlert /> : <Shield />} {isHit ? 'Take the hit' : 'Defend'}
          </Button>
        </div>
      )}
      <div role="group" aria-label="Manoeuvres" className="grid grid-cols-3 gap-1 *:px-0.5!">
        <Chip
          isOn={!!evading}
          locked={locks.evade}
          note={`Defence ${formatNumber(defenceWith(ship, { evading: true }))}`}
          title="Evasive manoeuvres: defend with Piloting this round. The pilot cannot attack."
          onClick={() => ship.send(flyingCommands.evade(!evading))}
        >
          Evade
        </Chip>
        <Chip
          locked={locks.ram}
          note={top > 0 && `${formatNumber(ramDamage(ship, top).total)} damage`}
          title="Ramming speed: attack with Piloting. Both ships are harmed."
          onClick={() => setDialog('ram')}
        >
          Ram
        </Chip>
        <Chip
          locked={locks.turn}
          note={`${turns[0]!.degrees}° to ${turns.at(-1)!.degrees}°`}
          title="Vectored thrust: a sharp turn, which may surprise the loser of a dogfight."
          onClick={() => setDialog('turn')}
        >
          Sharp turn
        </Chip>
      </div>
      <Trades ship={ship} label="Broadside" sign={1} />
      <Trades ship={ship} label="Cautious" sign={-1} />
      <p role="status" className="text-xs text-muted">
        {reasons.filter(Boolean).join(' ')}
      </p>
      {dialog === 'ram' && <RamDialog {...props} onClose={close} />}
      {dialog === 'turn' && <TurnDialog {...props} onClose={close} />}
      {dialog === 'defend' && <DefendDialog fighter={ship} onClose={close} />}
    </div>
  );
}
