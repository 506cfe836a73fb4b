import type { ReactElement, ReactNode } from 'react';
import { counted } from '#core/rules/format.ts';
import { WeaponClip } from '#play/screens/clip.tsx';
import { roundsLeft, spendShots } from '#play/weapons.ts';
import { roundsPerMinute } from '#systems/technomancy/bridge.ts';
import { attacksOfDrone } from '#systems/technomancy/drones/built-in.ts';
import { type Arm, armsOf } from '#systems/technomancy/drones/drone.ts';
import { hijackText, rollHijack } from '#systems/technomancy/drones/play.ts';
import { weaponId } from '#systems/technomancy/drones/weapons.ts';
import { RollPanel } from '#systems/technomancy/screens/roll-panel.tsx';
import { Button } from '#ui/button.tsx';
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
function Ammunition({ live: { fighter, drone, lock }, arm }: { live: LiveDrone; arm: Arm }): ReactElement | undefined {
  const { sheet, change } = fighter;
  const weapon = sheet.weapons.find(({ id }) => id === weaponId(drone, arm));
  if (!weapon?.clip) return undefined;
  return (
    <div className="border-t pt-2">
      <Row name={arm.name}>
        {arm.volleys?.map(({ name, rounds }) => {
          const isLocked = !!lock || rounds > roundsLeft(fighter, weapon);
          const fire = (): void =>
            change((draft) => spendShots(draft, weapon, rounds), `${weapon.name}: ${name.toLowerCase()}`);
          return (
            <Button key={name} size="sm" aria-disabled={isLocked} onClick={() => !isLocked && fire()}>
              {name} −{rounds}
            </Button>
          );
        })}
      </Row>
      <WeaponClip fighter={fighter} weapon={weapon} />
    </div>
  );
}

function Hijack({ live: { fighter, drone, now, lock, apply, set } }: { live: LiveDrone }): ReactElement {
  const { rules } = fighter;
  const { hijackLeft } = now;
  const minutePasses = (): void =>
    apply((stored) => ({
      next: stored.hijackLeft
        ? { ...stored, hijackLeft: Math.max(0, stored.hijackLeft - roundsPerMinute(rules)) }
        : stored,
      note: `${drone.name}: a minute of control passes`,
    }));
  const letGo = (): void => apply(({ hijackLeft: _left, ...next }) => ({ next, note: `${drone.name} lets go` }));
  return (
    <div className="border-t pt-2">
      <Row name="Hijack" status={hijackLeft === undefined ? undefined : hijackText(rules, hijackLeft)}>
        {!!hijackLeft && (
          <Button size="sm" onClick={minutePasses}>
            A minute passes
          </Button>
        )}
        {hijackLeft !== undefined && (
          <Button size="sm" onClick={letGo}>
            Let go
          </Button>
        )}
      </Row>
      {hijackLeft === undefined && (
        <RollPanel
          name="Hijack"
          disabled={!!lock}
          procedure={() => rollHijack(rules, drone)}
          onResult={({ text, starts }) => set({ hijackLeft: starts!.rounds }, text)}
        />
      )}
    </div>
  );
}

export function DroneActions({ live }: { live: LiveDrone }): ReactElement {
  const { fighter, drone, now, lock, set } = live;
  const isReady = !now.cooldown && !lock;
  return (
    <>
      {lock && live.stance === 'stowed' && !live.isDown && (
        <p className="text-xs text-warn">It cannot act while it is stowed.</p>
      )}
      {armsOf(fighter.rules, drone).map((arm) => (
        <Ammunition key={arm.id} live={live} arm={arm} />
      ))}
      {attacksOfDrone(fighter.rules, drone).map(
        ({ name, cooldown }) =>
          cooldown && (
            <div key={name} className="border-t pt-2">
              <Row
                name={name}
                status={now.cooldown ? `ready in ${counted(now.cooldown, 'round')}` : lock ? undefined : 'ready'}
              >
                <Button
                  size="sm"
                  aria-label={`Use ${name}`}
                  aria-disabled={!isReady}
                  onClick={() => isReady && set({ cooldown }, `${drone.name} uses ${name}`)}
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
