import { Crosshair, Star } from 'lucide-react';
import { createContext, type ReactElement, type ReactNode, use, useState } from 'react';
import { Explained } from '#sheet/screens/explained.tsx';
import { WeaponClip } from './clip.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { factsOf, mainWeaponOf, statusOf } from '#play/weapons.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { rollableOf, RollButton } from './roll-button.tsx';
import { AttackDialog } from './attack/attack-dialog.tsx';
import { play } from '#play/fighter-commands.ts';
import { formatNumber } from '#core/rules/format.ts';

/** Opens the attack dialog. */
export const StartAttack = createContext<(weapon: Weapon) => void>(() => undefined);

/** Holds the attack dialog for the weapons within, so that it outlasts the row of one that is lost or used up. */
export function Attacks({ fighter, children }: { fighter: LiveFighter; children: ReactNode }): ReactElement {
  const [weapon, setWeapon] = useState<Weapon>();
  return (
    <StartAttack value={setWeapon}>
      {children}
      {weapon && <AttackDialog fighter={fighter} weapon={weapon} onClose={() => setWeapon(undefined)} />}
    </StartAttack>
  );
}

interface WeaponRowProps {
  fighter: LiveFighter;
  weapon: Weapon;
  /** Beside its name. */
  children?: ReactNode;
}

export function WeaponRow({ fighter, weapon, children }: WeaponRowProps): ReactElement {
  const attackWith = use(StartAttack);
  const { name, initiative, specials } = weapon;
  const { locks, unguided, cannotMiss, stock } = statusOf(fighter, weapon);
  const left = weapon.clip ? undefined : stock;
  const unrolled = cannotMiss ?? unguided;
  return (
    <li aria-label={name} className="py-2.5 first:pt-0 last:pb-1">
      <div className="mb-1.5 flex items-center gap-1">
        <div className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-3">
          <h4 className="min-w-0 font-semibold">
            {name}
            {!!left && <span className="font-normal text-muted"> ×&nbsp;{formatNumber(left)}</span>}
          </h4>
          <p className="text-xs text-muted">
            {[
              ...factsOf(weapon, specials),
              ...(weapon.thrown ? [`Thrown ${formatNumber(weapon.thrown.total)} m`] : []),
            ].join(' · ')}
          </p>
        </div>
        {children}
      </div>
      <div className="grid grid-cols-3 gap-1.5">
        <RollButton
          fighter={fighter}
          label="Initiative"
          rollable={{ name: `${name}, Initiative`, value: initiative, as: 'initiative' }}
        />
        {unrolled ? (
          <p className="flex flex-col items-center justify-center text-center text-[0.6875rem] leading-tight text-muted">
            {unrolled.name}
            <Explained value={unrolled} of={name} className="px-2 font-display text-xl/6 font-semibold text-ink" />
          </p>
        ) : (
          <RollButton
            fighter={fighter}
            label="Attack"
            rollable={{ name: `${name}, Attack`, value: weapon.attack, as: 'attack' }}
          />
        )}
        <Button
          className="rounded-xl"
          aria-label={left === 0 ? `None left of ${name}` : `Attack with ${name}`}
          aria-disabled={left === 0}
          onClick={() => left !== 0 && attackWith(weapon)}
        >
          {left !== 0 && <Crosshair className="text-accent" />} {left === 0 ? 'None left' : 'Attack'}
        </Button>
      </div>
      <WeaponClip fighter={fighter} weapon={weapon} />
      {locks.length > 0 && left !== 0 && <p className="mt-1.5 text-xs text-warn">{locks.join(' ')}</p>}
    </li>
  );
}

export function MainWeaponCard({ fighter }: { fighter: LiveFighter }): ReactElement {
  const main = mainWeaponOf(fighter);
  return (
    <Card title="Main weapon">
      <ul>
        <WeaponRow key={main.key} fighter={fighter} weapon={main} />
      </ul>
    </Card>
  );
}

export function OtherWeaponsCard({ fighter }: { fighter: LiveFighter }): ReactElement | undefined {
  const main = mainWeaponOf(fighter);
  const others = fighter.sheet.weapons.filter((weapon) => weapon !== main);
  if (others.length === 0) return undefined;
  return (
    <Card title="Other weapons" note="Star your main one">
      <ul className="divide-y">
        {others.map((weapon) => (
          <WeaponRow key={weapon.key} fighter={fighter} weapon={weapon}>
            <IconButton
              size="sm"
              className="-my-2 -mr-2 max-sm:size-11"
              label={`Make ${weapon.name} the main weapon`}
              onClick={() => fighter.send(play.mainWeapon(weapon.key))}
            >
              <Star />
            </IconButton>
          </WeaponRow>
        ))}
      </ul>
    </Card>
  );
}

/** For a fighter in an encounter, who has a weapon in hand in place of a main one. */
export function WeaponsCard({ fighter }: { fighter: LiveFighter }): ReactElement {
  return (
    <Card title="Weapons">
      <ul className="divide-y">
        {fighter.sheet.weapons.map((weapon) => (
          <WeaponRow key={weapon.key} fighter={fighter} weapon={weapon} />
        ))}
      </ul>
    </Card>
  );
}

export function CombatCard({ fighter }: { fighter: LiveFighter }): ReactElement {
  const { values } = fighter.sheet;
  const rolls = {
    Initiative: values.initiative,
    Attack: values.attack,
    Defence: values.defence,
    PhR: values['physical-resistance'],
    MR: values['mental-resistance'],
  };
  return (
    <Card title="Combat" note="Tap a number to roll">
      <div className="grid grid-cols-5 gap-1 pb-1 *:px-0">
        {Object.entries(rolls).map(([label, value]) => (
          <RollButton
            key={label}
            fighter={fighter}
            label={fighter.rules.values.get(value.id)?.abbreviation ?? label}
            rollable={rollableOf(value)}
          />
        ))}
      </div>
    </Card>
  );
}
