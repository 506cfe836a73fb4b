import type { ReactElement } from 'react';
import { durationText } from '#core/rules/duration.ts';
import { cast } from '#play/encounter/cast.ts';
import { OWNER } from '#systems/machines/crew.ts';
import { airLeft, hasLeft, hasShelter, isCaught } from '#systems/machines/play/damage/air.ts';
import { damageCommands } from '#systems/machines/play/damage/commands.ts';
import { caughtAboard, isOwnerCaught, whoIs } from '#systems/machines/play/damage/vacuum.ts';
import { handsOn } from '#systems/machines/ship/stations.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import type { BridgeProps } from './props.ts';

interface Caught {
  who: string;
  name: string;
  /** Their checks are rolled here. */
  isKept: boolean;
  /** Their id in the encounter. */
  fighter?: string;
}

function caughtOn({ ship, scene }: BridgeProps): Caught[] {
  const { rules, sheet, vitals } = ship;
  const hands = handsOn(sheet.ship!).filter(
    ({ who, fighter }) => !fighter && isCaught(rules, sheet.ship!, vitals.ship!, who),
  );
  const crew = hands.flatMap(({ who, name, source }) => {
    const isKept = !scene && who === OWNER && source === 'live';
    return isKept && !isOwnerCaught(ship) ? [] : { who, name, isKept };
  });
  if (!scene) return crew;
  const fighters = caughtAboard(scene.ship, scene.fighters);
  return [
    ...fighters.map((one) => ({ who: whoIs(one, ship), name: one.name, isKept: true, fighter: one.entry.id })),
    ...crew,
  ];
}

function Person({ one, ship, scene }: BridgeProps & { one: Caught }): ReactElement {
  const { who, name, isKept, fighter } = one;
  const state = ship.vitals.ship!;
  const canShelter = hasShelter(ship.rules, ship.sheet.ship!, state);
  const mustDisembark = !canShelter && !!fighter;
  const isAway = hasLeft(state, who) && !mustDisembark;
  const action = isAway ? 'Go back' : canShelter ? 'Take shelter' : 'Leave the ship';
  const check = isKept
    ? 'Their check is rolled each round.'
    : 'Roll Vacuum, under Hazards on their own sheet, each round.';
  return (
    <li className="flex items-center justify-between gap-2">
      <span className="min-w-0">
        <bdi className="font-semibold">{name}</bdi>{' '}
        {isAway ? 'is safe, but away from their place.' : `is in vacuum. ${check}`}
      </span>
      <Button
        size="sm"
        className="shrink-0 max-sm:min-h-11"
        aria-label={`${action}: ${name}`}
        onClick={() =>
          mustDisembark ? scene!.ship.act(cast.board(fighter)) : ship.send(damageCommands.leave(who, name, !isAway))
        }
      >
        {action}
      </Button>
    </li>
  );
}

/** How long failing life support lasts, and who has no air. */
export function AirNotice(props: BridgeProps): ReactElement | undefined {
  const { rules, sheet, vitals } = props.ship;
  if (!vitals.ship) return undefined;
  const left = airLeft(rules, sheet.ship!, vitals.ship);
  const caught = caughtOn(props);
  if (left === undefined && caught.length === 0) return undefined;
  return (
    <Notice tone={left === 0 || caught.length > 0 ? 'error' : 'todo'} role="status">
      {left === 0 && <p>The air is gone, in the whole ship, until the life support works again.</p>}
      {!!left && (
        <p>Life support is failing: air for {durationText(rules, Math.ceil(left / rules.tables.secondsIn.round))}.</p>
      )}
      <ul className="space-y-1 empty:hidden">
        {caught.map((one) => (
          <Person key={one.who} {...props} one={one} />
        ))}
      </ul>
    </Notice>
  );
}
