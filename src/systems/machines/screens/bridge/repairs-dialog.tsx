import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { counted, formatCredits, formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Chip, ChipRow } from '#play/screens/attack/chip.tsx';
import { CommandButton } from '#play/screens/command-button.tsx';
import { Job } from '#play/screens/technology/job.tsx';
import { Row } from '#play/screens/technology/technology-card.tsx';
import type { Attempt } from '#play/technology/jobs.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { powerCommands } from '#systems/machines/play/power/commands.ts';
import { dockWork, hullWork, patchesOf } from '#systems/machines/play/power/repairs.ts';
import { engineerLock, isUnderFire, roundLock } from '#systems/machines/play/power/rerouting.ts';
import { classes } from '#ui/classes.ts';
import { Dialog } from '#ui/dialog.tsx';
import { NumberField } from '#ui/number-field.tsx';

interface PartProps {
  ship: LiveFighter;
  onRolled: (name: string, result: Attempt) => void;
}

function Patches({ ship, onRolled }: PartProps): ReactElement | undefined {
  const [key, setKey] = useState<string>();
  const patches = patchesOf(ship);
  const patch = patches.find((one) => one.key === key) ?? patches[0];
  if (!patch) return undefined;
  const lock = roundLock(ship);
  return (
    <Row name="On the spot" aside={<Citation ruling="R182" />}>
      <ChipRow isWide label="One try a round" hint={patch.text}>
        {patches.map((one) => (
          <Chip
            key={one.key}
            isOn={one === patch}
            note={`${one.kind === 'breached' ? 'Seal' : 'Repair'} at ${one.check.total}`}
            onClick={() => setKey(one.key)}
          >
            {one.name}
          </Chip>
        ))}
      </ChipRow>
      {lock ? (
        <p className="text-warn">{lock}</p>
      ) : (
        <Job
          key={patch.key}
          fighter={ship}
          name={patch.name}
          work={patch}
          isUnderFire={isUnderFire(ship)}
          onResult={(result, underFire) => {
            ship.send(powerCommands.patch(patch.key, result.rolled.faces, underFire));
            onRolled(patch.name, result);
          }}
        />
      )}
    </Row>
  );
}

function Funds({ ship, cost }: { ship: LiveFighter; cost: number }): ReactElement | undefined {
  const left = Math.max(0, ship.sheet.ship!.credits.left);
  return cost > left ? <p className="text-warn">That is more than the {formatCredits(left)} at hand.</p> : undefined;
}

function Hull({ ship, onRolled }: PartProps): ReactElement | undefined {
  const [tries, setTries] = useState(0);
  const work = hullWork(ship);
  if (!work || engineerLock(ship)) return undefined;
  return (
    <Row name="The hull, after a fight" aside={<Citation ruling="R183" />}>
      {work.life > 0 && <p className="text-muted">This job gives back {formatNumber(work.life)} life.</p>}
      <Funds ship={ship} cost={work.credits} />
      <Job
        key={tries}
        fighter={ship}
        name="the hull"
        work={work}
        onResult={(result) => {
          ship.send(powerCommands.mendHull(result.rolled.faces));
          onRolled('The hull', result);
          setTries(tries + 1);
        }}
      />
    </Row>
  );
}

function Dock({ ship }: { ship: LiveFighter }): ReactElement | undefined {
  const [price, setPrice] = useState<number>();
  const work = dockWork(ship);
  if (!work) return undefined;
  return (
    <Row name="At a dock" aside={<Citation ruling="R183" />}>
      <p className="text-muted">
        Everything is mended with no check, in {counted(work.hours, 'hour')}, for {formatCredits(price ?? work.credits)}
        .
      </p>
      <Funds ship={ship} cost={price ?? work.credits} />
      <div className="flex items-end gap-2">
        <NumberField
          label="The GM’s price"
          placeholder={formatNumber(work.credits)}
          max={LIMITS.amount}
          className="flex-1"
          value={price}
          onChange={setPrice}
        />
        <CommandButton size="md" fighter={ship} sends={powerCommands.dock(price)}>
          Pay the dock
        </CommandButton>
      </div>
    </Row>
  );
}

interface RepairsProps {
  ship: LiveFighter;
  /** For work of hours, which an encounter has not. */
  hasTime: boolean;
  onClose: () => void;
}

export function RepairsDialog({ ship, hasTime, onClose }: RepairsProps): ReactElement {
  const [last, setLast] = useState<Attempt & { name: string }>();
  const onRolled: PartProps['onRolled'] = (name, result) => setLast({ ...result, name });
  return (
    <Dialog open size="sm" title="Repairs" description="Our own rule: the book has none." onOpenChange={onClose}>
      <div role="status" className="not-empty:mb-3">
        {last && (
          <p
            className={classes(
              'rounded-lg px-2.5 py-1.5 text-[0.8125rem]',
              last.passed ? 'bg-good-soft' : 'bg-bad-soft',
            )}
          >
            <bdi>{last.name}</bdi>: {last.passed ? 'it worked' : 'no luck'}. {last.text}.
          </p>
        )}
      </div>
      <div className="divide-y text-[0.8125rem] leading-snug max-sm:[&_button.rounded-lg]:min-h-11">
        <Patches ship={ship} onRolled={onRolled} />
        {hasTime && <Hull ship={ship} onRolled={onRolled} />}
        {hasTime && <Dock ship={ship} />}
        {patchesOf(ship).length === 0 && !(hasTime && dockWork(ship)) && (
          <p className="text-muted">Nothing is left to mend{!hasTime && ' during the fight'}.</p>
        )}
      </div>
    </Dialog>
  );
}
