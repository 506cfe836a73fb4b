import type { ReactElement } from 'react';
import type { MachineDamage } from '#play/vitals.ts';
import { Fold } from './attack/fold.tsx';
import { Clip } from './clip.tsx';
import { moved } from '#play/pool.ts';
import { Pool } from './pool.tsx';
import { ShieldPool } from './shield-pool.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { damageTo, type MachineInPlay } from '#play/machines.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Switch } from '#ui/switch.tsx';
import { RollButton } from './roll-button.tsx';

export function MachineCard({ fighter, machine }: { fighter: LiveFighter; machine: MachineInPlay }): ReactElement {
  const { name, title, life, shield, damage, rolls, guns, modules } = machine;
  const { damaged = [], lifeLost = 0 } = damage;
  const broken = modules.filter(({ key }) => damaged.includes(key));
  function change(recipe: (draft: MachineDamage) => void, note: string): void {
    fighter.change((draft) => recipe(damageTo(draft, machine.key)), note);
  }
  function mark(module: { key: string; name: string }, isDamaged: boolean): void {
    change(
      (draft) => {
        draft.damaged = [
          ...(draft.damaged ?? []).filter((key) => key !== module.key),
          ...(isDamaged ? [module.key] : []),
        ];
      },
      `${name}: ${module.name} ${isDamaged ? 'damaged' : 'repaired'}`,
    );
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
          onChange={(move, note) => change((draft) => void (draft.lifeLost = moved(draft.lifeLost, move)), note)}
        />
        <ShieldPool of={name} shield={shield} damage={damage} change={change} />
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
                  id={gun.key}
                  damage={damage}
                  change={change}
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
