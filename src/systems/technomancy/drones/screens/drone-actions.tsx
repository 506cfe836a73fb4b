import { Crosshair } from 'lucide-react';
import { type ReactElement, type ReactNode, use } from 'react';
import { counted } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { play } from '#play/fighter-commands.ts';
import { WeaponClip } from '#play/screens/clip.tsx';
import { StartAttack } from '#play/screens/combat-cards.tsx';
import { CommandButton } from '#play/screens/command-button.tsx';
import { RollPanel } from '#play/screens/roll-panel.tsx';
import { roundsLeft } from '#play/weapons.ts';
import { type Arm, attacksOfDrone } from '#systems/technomancy/drones/drone.ts';
import { dronePlay, hijackText, rollHijack } from '#systems/technomancy/drones/play.ts';
import type { LiveDrone } from '#systems/technomancy/drones/status.ts';
import { weaponId } from '#systems/technomancy/drones/weapons.ts';
import { Button } from '#ui/button.tsx';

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

interface ArmProps {
  live: LiveDrone;
  arm: Arm;
}

function AttackButton({ live: { fighter, drone, lock }, arm }: ArmProps): ReactElement | undefined {
  const attackWith = use(StartAttack);
  const weapon = withId(fighter.sheet.weapons, weaponId(drone, arm));
  if (!weapon) return undefined;
  return (
    <Button
      size="sm"
      aria-label={`Attack with ${drone.name}’s ${arm.name}`}
      aria-disabled={!!lock}
      onClick={() => !lock && attackWith(weapon)}
    >
      <Crosshair className="text-accent" /> Attack
    </Button>
  );
}

/** The same rounds as on the weapon's own line. */
function Ammunition({ live, arm }: ArmProps): ReactElement | undefined {
  const { fighter, drone, lock } = live;
  const weapon = withId(fighter.sheet.weapons, weaponId(drone, arm));
  if (!weapon) return undefined;
  return (
    <div className="border-t pt-2">
      <Row name={arm.name}>
        {weapon.clip &&
          arm.volleys?.map(({ name, rounds }) => {
            const isLocked = !!lock || rounds > roundsLeft(fighter, weapon);
            const sends = play.clip(weapon.key, { loses: rounds, most: weapon.clip!.total });
            const note = `${weapon.name}: ${name.toLowerCase()}`;
            return (
              <CommandButton key={name} fighter={fighter} sends={sends} note={note} isLocked={isLocked}>
                {name} −{rounds}
              </CommandButton>
            );
          })}
        <AttackButton live={live} arm={arm} />{' '}
      </Row>
      <WeaponClip fighter={fighter} weapon={weapon} />
    </div>
  );
}

function Hijack({ live: { fighter, drone, now, lock } }: { live: LiveDrone }): ReactElement {
  const { rules } = fighter;
  const { hijackLeft } = now;
  return (
    <div className="border-t pt-2">
      <Row name="Hijack" status={hijackLeft === undefined ? undefined : hijackText(rules, hijackLeft)}>
        {!!hijackLeft && (
          <CommandButton fighter={fighter} sends={dronePlay.passMinute(drone.key)}>
            A minute passes
          </CommandButton>
        )}
        {hijackLeft !== undefined && (
          <CommandButton fighter={fighter} sends={dronePlay.letGo(drone.key)}>
            Let go
          </CommandButton>
        )}
      </Row>
      {hijackLeft === undefined && (
        <RollPanel
          name="Hijack"
          disabled={!!lock}
          procedure={() => rollHijack(rules, drone)}
          onResult={({ text, rounds }) => fighter.send(dronePlay.set(drone.key, { hijackLeft: rounds }), text)}
        />
      )}
    </div>
  );
}

/** A built-in technique that must cool down. */
function Cooling({ live, arm }: ArmProps): ReactElement {
  const [{ fighter, drone, now, lock }, { name, cooldown }] = [live, arm];
  const status = now.cooldown ? `ready in ${counted(now.cooldown, 'round')}` : lock ? undefined : 'ready';
  return (
    <div className="border-t pt-2">
      <Row name={name} status={status}>
        <CommandButton
          aria-label={`Use ${name}`}
          fighter={fighter}
          sends={dronePlay.set(drone.key, { cooldown })}
          note={`${drone.name} uses ${name}`}
          isLocked={!!now.cooldown || !!lock}
        >
          Use
        </CommandButton>
        <AttackButton live={live} arm={arm} />
      </Row>
    </div>
  );
}

export function DroneActions({ live }: { live: LiveDrone }): ReactElement {
  const { fighter, drone, lock, stance, isDown } = live;
  return (
    <>
      {lock && stance === 'stowed' && !isDown && <p className="text-xs text-warn">It cannot act while it is stowed.</p>}
      {attacksOfDrone(fighter.rules, drone).map((arm) =>
        arm.cooldown ? (
          <Cooling key={arm.id} live={live} arm={arm} />
        ) : (
          <Ammunition key={arm.id} live={live} arm={arm} />
        ),
      )}
      {drone.chassis.hijacks && <Hijack live={live} />}
    </>
  );
}
