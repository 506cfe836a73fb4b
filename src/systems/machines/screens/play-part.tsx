import type { ReactElement, ReactNode } from 'react';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Clip } from '#play/screens/clip.tsx';
import { Pool } from '#play/screens/pool.tsx';
import { ShieldPool } from '#play/screens/shield-pool.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { machineCommands, type MachineInPlay, machinesInPlay } from '#systems/machines/play/machines.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Switch } from '#ui/switch.tsx';
import { RollButton } from '#play/screens/roll-button.tsx';
import type { PlayPart } from '#play/screens/parts.ts';
import { HANGAR } from '#systems/machines/hangar-file.ts';
import { liveMachine } from '#systems/machines/play/hosting.ts';
import { RobotCard } from './robot-play/robot-card.tsx';

function MachineCard({ fighter, machine }: { fighter: LiveFighter; machine: MachineInPlay }): ReactElement {
  const { name, title, life, shield, damage, rolls, guns, modules } = machine;
  const { send } = fighter;
  const { damaged = [], lifeLost = 0 } = damage;
  const broken = modules.filter(({ key }) => damaged.includes(key));
  function mark(module: { key: string; name: string }, isDamaged: boolean): void {
    const note = `${name}: ${module.name} ${isDamaged ? 'damaged' : 'repaired'}`;
    send(machineCommands.markModule(machine.key, module.key, isDamaged), note);
  }
  return (
    <Card title={name} note={title !== name && title}>
      <div className="space-y-2.5">
        <Pool
          name="Life"
          of={name}
          tone="good"
          left={Math.max(0, life.total - lifeLost)}
          total={life.total}
          onChange={(move, note) => send(machineCommands.life(machine.key, move), note)}
        />
        <ShieldPool
          of={name}
          shield={shield}
          damage={damage}
          onChange={(move, note) => send(machineCommands.shield(machine.key, move), note)}
        />
        <div className="grid grid-cols-3 gap-1.5">
          {rolls.map((rollable, index) => (
            <RollButton key={index} fighter={fighter} label={rollable.value.name} rollable={rollable} />
          ))}
        </div>
        {guns.map(
          (gun) =>
            gun.clip && (
              <div key={gun.key}>
                <h4 className="-mb-2 font-medium">{gun.name}</h4>
                <Clip
                  weapon={gun}
                  fired={damage.fired?.[gun.key]}
                  onChange={(move, note) => send(machineCommands.clip(machine.key, gun.key, move), note)}
                  status={{ locks: [], isDisposable: gun.isDisposable }}
                />
                {gun.isDisposable && <p className="mt-1 text-xs text-muted">To restock, buy more in the Hangar.</p>}
              </div>
            ),
        )}
        {modules.length > 0 && (
          <Fold
            title={
              <>
                Damaged modules:{' '}
                <span className={broken.length > 0 ? 'text-bad' : 'font-normal text-muted'}>
                  {broken.map((module) => module.name).join(', ') || 'none'}
                </span>
              </>
            }
          >
            {modules.map((module) => (
              <Switch
                key={module.key}
                className="w-full"
                label={module.name}
                checked={broken.includes(module)}
                onChange={(isOn) => mark(module, isOn)}
              />
            ))}
          </Fold>
        )}
      </div>
    </Card>
  );
}

function Cards({ fighter }: { fighter: LiveFighter }): ReactNode {
  const cards = machinesInPlay(fighter).map((one) =>
    one.kind === 'robot' ? (
      <RobotCard key={one.key} owner={fighter} robot={liveMachine(fighter, one.key)!} />
    ) : (
      <MachineCard key={one.key} fighter={fighter} machine={one} />
    ),
  );
  return cards.length > 0 ? cards : <p className="text-muted">{HANGAR.empty}</p>;
}

export const part: PlayPart = {
  id: HANGAR.id,
  name: HANGAR.name,
  isShown: ({ standalone, machines }) => standalone?.id === HANGAR.id || machines.length > 0,
  Cards,
};
