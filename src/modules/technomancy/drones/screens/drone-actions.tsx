import { Dices } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Clip } from '../../../../components/play/clip.tsx';
import { weaponKey } from '../../../../engine/play/standing.ts';
import { counted } from '../../../../rules/format.ts';
import { dice } from '../../../../store/dice.ts';
import { Button } from '../../../../ui/button.tsx';
import { builtInsOf } from '../built-in.ts';
import { type Arm, armsOf } from '../drone.ts';
import { hijack, hijackText, roundsPerMinute } from '../play.ts';
import { weaponId } from '../weapons.ts';
import type { LiveDrone } from './live-drone.ts';

function Row({ name, status, children }: { name: string; status?: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-end gap-1.5">
      <p className="mr-auto min-w-0 text-[0.8125rem] font-semibold">
        {name} {status && <span className="text-xs font-normal text-muted">{status}</span>}
      </p>
      {children}
    </div>
  );
}

/** The same rounds as on the weapon's own line. */
function Ammunition({ live: { fighter, drone }, arm }: { live: LiveDrone; arm: Arm }): ReactElement | undefined {
  const { sheet, vitals, change } = fighter;
  const weapon = sheet.weapons.find(({ id }) => id === weaponId(drone, arm));
  if (!weapon?.clip) return undefined;
  const key = weaponKey(sheet, weapon);
  const fired = vitals.fired?.[key] ?? 0;
  return (
    <div className="border-t pt-2">
      <Row name={arm.name}>
        {arm.volleys?.map(({ name, rounds }) => {
          const isShort = fired + rounds > weapon.clip!.total;
          const fire = (): void =>
            change(
              (draft) => void (draft.fired = { ...draft.fired, [key]: fired + rounds }),
              `${weapon.name}: ${name.toLowerCase()}`,
            );
          return (
            <Button key={name} size="sm" aria-disabled={isShort} onClick={() => !isShort && fire()}>
              {name} −{rounds}
            </Button>
          );
        })}
      </Row>
      <Clip weapon={{ name: weapon.name, clip: weapon.clip }} id={key} damage={vitals} change={change} />
    </div>
  );
}

function Hijack({ live: { fighter, drone, now, isDown, apply } }: { live: LiveDrone }): ReactElement {
  const { rules } = fighter;
  const { hijackLeft, ...released } = now;
  const minutePasses = (): void =>
    apply({
      next: { ...now, hijackLeft: Math.max(0, hijackLeft! - roundsPerMinute(rules)) },
      note: `${drone.name}: a minute of control passes`,
    });
  return (
    <div className="border-t pt-2">
      <Row
        name="Hijack"
        status={hijackLeft === undefined ? `${drone.chassis.hijacks!.minutes} minutes` : hijackText(rules, hijackLeft)}
      >
        {!!hijackLeft && (
          <Button size="sm" onClick={minutePasses}>
            A minute passes
          </Button>
        )}
        <Button
          size="sm"
          aria-disabled={isDown}
          onClick={() =>
            !isDown &&
            apply(
              hijackLeft === undefined
                ? hijack(rules, drone, now, dice)
                : { next: released, note: `${drone.name} lets go` },
            )
          }
        >
          {hijackLeft === undefined ? (
            <>
              <Dices /> Take control
            </>
          ) : (
            'Let go'
          )}
        </Button>
      </Row>
    </div>
  );
}

export function DroneActions({ live }: { live: LiveDrone }): ReactElement {
  const { fighter, drone, now, isDown, apply } = live;
  const isReady = !now.cooldown && !isDown;
  return (
    <>
      {armsOf(fighter.rules, drone).map((arm) => (
        <Ammunition key={arm.id} live={live} arm={arm} />
      ))}
      {builtInsOf(fighter.rules, drone.chassis).map(
        ({ name, cooldown }) =>
          cooldown && (
            <div key={name} className="border-t pt-2">
              <Row
                name={name}
                status={now.cooldown ? `ready in ${counted(now.cooldown, 'round')}` : isDown ? undefined : 'ready'}
              >
                <Button
                  size="sm"
                  aria-label={`Use ${name}`}
                  aria-disabled={!isReady}
                  onClick={() => isReady && apply({ next: { ...now, cooldown }, note: `${drone.name} uses ${name}` })}
                >
                  Use
                </Button>
              </Row>
            </div>
          ),
      )}
      {drone.chassis.hijacks && <Hijack live={live} />}
    </>
  );
}
