import { type ReactElement, useId } from 'react';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Pool } from '#play/screens/pool.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { inMetres } from '#systems/bridge/arithmetic.ts';
import { counted } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Select } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { actionFigure } from '#systems/sci-fi-additions/bridge.ts';
import type { ShieldState } from '#systems/sci-fi-additions/kit/schema.ts';
import { batteryText, raisingLocks, type ShieldInPlay, shieldsOf } from '#systems/sci-fi-additions/kit/shields.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import { spacerOf } from '#systems/sci-fi-additions/spacer.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { distanceFigure, figure } from '#systems/bridge/figures.ts';

type ShieldProps = InPlay & { shield: ShieldInPlay };

/** For a fresh battery, and for a table that rolls its own dice. */
function ByHand({ fighter, shield }: ShieldProps): ReactElement {
  const { name, battery, cooldown, rule } = shield;
  const sizes = [...fighter.data.kit.supply.faces, 0];
  const set = (changes: ShieldState, note: string): void =>
    fighter.send(sciFi.setShield(rule.key, changes), `${name}: ${note}`);
  const setBattery = (dice: number[]): void => set({ battery: dice }, `battery ${batteryText(dice)}`);
  return (
    <div className="space-y-2.5">
      <div className="flex flex-wrap items-end gap-2">
        {battery.map((faces, index) => (
          <Select
            key={index}
            label={battery.length > 1 ? `Supply die ${index + 1}` : 'Supply die'}
            className="min-w-20 flex-1"
            options={sizes.map((value) => ({ value, label: batteryText([value]) }))}
            value={faces}
            onChange={(event) => setBattery(battery.with(index, Number(event.target.value)))}
          />
        ))}
        <Button onClick={() => setBattery([...rule.battery])}>Fresh battery</Button>
      </div>
      <div className="flex items-center justify-between gap-3">
        Rounds of cooldown
        <Stepper
          label="Rounds of cooldown"
          typedMax={99}
          value={cooldown}
          onChange={(rounds) => set({ cooldown: rounds }, `cooldown ${rounds}`)}
        />
      </div>
    </div>
  );
}

function ShieldCard({ fighter, shield }: ShieldProps): ReactElement {
  const { rules, data, send } = fighter;
  const { name, rule, isUp, rounds, pool, life, fullLife, cooldown, battery } = shield;
  const locks = isUp ? [] : raisingLocks(fighter, shield);
  const locksId = useId();
  return (
    <Card title={name} rulings={['S10', 'S11', 'S27', 'S40']}>
      <div className="space-y-2.5">
        {isUp ? (
          <Pool
            name="Life points"
            of={name}
            tone="accent"
            left={life}
            total={fullLife}
            onChange={({ loses }, note) => send(sciFi.drainShield(rule.key, loses), note)}
          >
            <b className="font-semibold text-ink">
              Pool {pool} of {rule.pool}, for {counted(rounds, 'round')}.
            </b>{' '}
            It then cools for {counted(cooldown, 'round')}. It defends at {data.kit.shielding.defence} and takes hits
            first.
            {rule.radius &&
              ` It covers everyone within ${rule.radius} ft (${inMetres(rule.radius)} m): take their hits off it here.`}
          </Pool>
        ) : (
          <Figures
            of={name}
            figures={[
              figure('absorbs', `For ${counted(rule.rounds, 'round')}`, `${rule.pool} DEF`, `${fullLife} LP`),
              ...(rule.radius ? [distanceFigure('radius', 'Radius', rule.radius)] : []),
              actionFigure(rules, 'raise', 'To raise', rule.points),
            ]}
          />
        )}
        <div id={locksId} className="space-y-0.5 empty:hidden">
          {locks.map((lock) => (
            <Notice key={lock} compact tone="todo">
              {lock}
            </Notice>
          ))}
        </div>
        <Button
          variant={isUp ? 'outline' : 'primary'}
          className="w-full"
          aria-disabled={locks.length > 0}
          aria-describedby={locksId}
          onClick={() => send(isUp ? sciFi.lowerShield(rule.key) : sciFi.raiseShield(rule.key))}
        >
          {isUp ? 'Switch off' : 'Raise the shield'}
        </Button>
      </div>
      <Fold title={`Battery: ${batteryText(battery)}`}>
        <ByHand fighter={fighter} shield={shield} />
      </Fold>
    </Card>
  );
}

export function ShieldCards(props: { fighter: LiveFighter }): ReactElement[] {
  const fighter = spacerOf(props.fighter);
  return shieldsOf(fighter).map((shield) => <ShieldCard key={shield.rule.key} fighter={fighter} shield={shield} />);
}
