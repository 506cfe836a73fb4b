import type { ReactElement } from 'react';
import { allOf, formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { RollButton, rollableOf } from '#play/screens/roll-button.tsx';
import { Switches } from '#play/screens/switches.tsx';
import { Row, technologyRows } from '#play/screens/technology/technology-card.tsx';
import { UseControls } from '#play/screens/uses/entry-use.tsx';
import { hasSwitch, shieldLeft, withLines } from '#play/standing.ts';
import { skillOf } from '#play/technology/jobs.ts';
import { workingPieces } from '#play/technology/pieces.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { powerCommands } from '#systems/machines/play/power/commands.ts';
import { qualityBonus } from '#systems/machines/play/power/rerouting.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { SHIELD_VALUES } from '#systems/technology/shield.ts';
import { Switch } from '#ui/switch.tsx';
import type { StationProps } from './props.ts';

/** For watching the sensors, and for working them. */
const SKILLS = ['notice', 'computers'];

function Shield({ ship }: { ship: LiveFighter }): ReactElement {
  const { sheet, vitals } = ship;
  const { shield } = sheet;
  const isUp = !vitals.ship?.power?.shieldDown;
  const wasHit = (vitals.shieldLost ?? 0) > (vitals.shieldLostBefore ?? 0);
  const set = (up: boolean): void => ship.send(powerCommands.switchShield(up));
  return (
    <Row name="Shield" aside={<Switch hideLabel label="Shield up" checked={isUp} onChange={set} />}>
      {shield ? (
        <p className="text-muted [&_b]:font-semibold [&_b]:text-ink">
          <b>{formatNumber(shieldLeft(ship))}</b> of {formatNumber(shield.life.total)} left. Defends at{' '}
          <b>
            <Explained value={shield.defence} />
          </b>
          , and regains{' '}
          <b>
            <Explained value={shield.regeneration} />
          </b>{' '}
          in a round without a hit{wasHit && ', so not in this one'}.
        </p>
      ) : (
        !isUp && <p className="text-warn">Down: it neither defends nor recharges.</p>
      )}
    </Row>
  );
}

/** The operator's own checks, with the quality of the best array that is sound. */
function Checks({ ship }: { ship: LiveFighter }): ReactElement {
  const arrays = ship.sheet.ship!.modules.filter(({ role, isDamaged }) => role === 'array' && !isDamaged);
  const bonus = qualityBonus(ship, ...arrays.map(({ uid }) => uid));
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-3">
      {SKILLS.map((id) => (
        <RollButton
          key={id}
          look="row"
          fighter={ship}
          rollable={rollableOf(withLines(skillOf(ship, id, 'arrays'), bonus ? [bonus] : []))}
        />
      ))}
    </div>
  );
}

export function Arrays({ ship, station }: StationProps): ReactElement {
  const { usables, situational, machine } = ship.sheet;
  const switches = situational.filter(hasSwitch);
  const passive = workingPieces(ship).filter(
    ({ entry }) =>
      !(entry.use ?? entry.stealthField ?? entry.charge) &&
      !entry.effects?.some((effect) => 'to' in effect && SHIELD_VALUES.some((id) => effect.to?.includes(id))) &&
      !switches.some((bonus) => bonus.entry === entry.id),
  );
  return (
    <fieldset
      disabled={!!station.lock}
      className="min-w-0 divide-y *:[[role=group]]:space-y-0.5! *:not-first:py-1.5! *:first:pb-1.5! text-[0.8125rem] leading-snug max-sm:[&_button.rounded-lg]:min-h-11"
    >
      {(machine as ShipSheet).shield && <Shield ship={ship} />}
      {technologyRows(ship)}
      {usables.map((usable) => (
        <Row key={usable.key} name={usable.name}>
          <UseControls fighter={ship} usable={usable} />
        </Row>
      ))}
      <Switches fighter={ship} bonuses={switches} />
      {passive.length > 0 && (
        <p className="text-muted">Always on: {allOf([...new Set(passive.map(({ name }) => name))])}.</p>
      )}
      <Checks ship={ship} />
    </fieldset>
  );
}
