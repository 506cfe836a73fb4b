import { Undo2, Wrench } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { durationText } from '#core/rules/duration.ts';
import { formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Job } from '#play/screens/technology/job.tsx';
import { skillCheck } from '#play/technology/jobs.ts';
import { powerCommands } from '#systems/machines/play/power/commands.ts';
import { dockWork, patchesOf } from '#systems/machines/play/power/repairs.ts';
import {
  endLock,
  engineerLock,
  feedersOf,
  isUnderFire,
  movedIn,
  rerouteTarget,
  rerouteWork,
  roundLock,
} from '#systems/machines/play/power/rerouting.ts';
import { partName, routesOf } from '#systems/machines/play/power/routes.ts';
import { nextRisk } from '#systems/machines/play/power/short-circuits.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { toast } from '#ui/toast.tsx';
import { type Move, PowerRouting } from './power-routing.tsx';
import type { StationProps } from './props.ts';
import { RepairsDialog } from './repairs-dialog.tsx';

interface RerouteProps extends Required<Move> {
  ship: LiveFighter;
  onDone: () => void;
}

/** The check for a move that has been picked. It starts with the skill that has the better chance. */
function Reroute({ ship, from, to, onDone }: RerouteProps): ReactElement {
  const { skills } = ship.rules.starships.rerouting;
  const totalOf = (id: string): number => skillCheck(ship, id, isUnderFire(ship)).total;
  const [skill, setSkill] = useState(skills.toSorted((a, b) => totalOf(b) - totalOf(a))[0]!);
  const work = rerouteWork(ship, from, to, skill);
  return (
    <>
      <div className="flex gap-2">
        <Segmented
          label="Reroute with"
          size="sm"
          className="flex-1 max-sm:[&_label]:min-h-11"
          value={skill}
          options={skills.map((id) => ({ value: id, label: valueName(ship.rules, id) }))}
          onChange={setSkill}
        />
        <Button size="sm" variant="ghost" onClick={onDone}>
          Cancel
        </Button>
      </div>
      <Job
        fighter={ship}
        name="rerouting"
        work={work}
        isUnderFire={isUnderFire(ship)}
        onResult={({ rolled, passed, total }, underFire) => {
          ship.send(powerCommands.reroute(from, to, skill, rolled.faces, underFire));
          const figures = `${formatNumber(total)} against ${work.check.total}`;
          toast(passed ? `Power rerouted: ${figures}.` : `The power did not move: ${figures}.`, { topic: 'engineer' });
          onDone();
        }}
      />
    </>
  );
}

/** What each boost risks next, and each grade of quality that is lost for now. */
function Risks({ ship, onPutBack }: { ship: LiveFighter; onPutBack?: (move: Move) => void }): ReactElement {
  const { rules, vitals } = ship;
  const feeders = feedersOf(ship);
  const shorted = vitals.ship?.power?.shorted?.filter(({ module }) => partName(ship, module)) ?? [];
  return (
    <ul aria-label="Short circuits" className="space-y-1 text-xs text-warn empty:hidden">
      {routesOf(ship).map((route) => {
        const { chance, dueIn } = nextRisk(rules, route);
        const { name } = feeders.find(({ uid }) => uid === route.to)!;
        return (
          <li key={route.to} className="flex min-h-7 items-center gap-1 rounded-lg bg-warn-soft pl-2">
            <span className="min-w-0 flex-1 py-1">
              <bdi>{name}</bdi>: <b>{chance}%</b> risk of a short circuit in {durationText(rules, dueIn)}
            </span>
            {onPutBack && (
              <IconButton
                size="sm"
                label={`Put back the power of ${name}`}
                onClick={() => onPutBack({ from: route.to, to: route.from })}
              >
                <Undo2 />
              </IconButton>
            )}
          </li>
        );
      })}
      {shorted.map(({ module, lost, rounds }) => (
        <li key={module} className="rounded-lg bg-warn-soft px-2 py-1">
          <bdi>{partName(ship, module)}</bdi> has lost {lost} of its quality for {durationText(rules, rounds)}
        </li>
      ))}
    </ul>
  );
}

export function Engineer({ ship, scene }: StationProps): ReactElement {
  const [picked, setPicked] = useState<Move>({});
  const [isRepairing, setRepairing] = useState(false);
  const now = feedersOf(ship);
  const lock = roundLock(ship);
  // What was picked may since have been hit, removed or undone.
  const held = (end: keyof Move): string | undefined =>
    now.find((one) => !lock && one.uid === picked[end] && !endLock(one, end))?.uid;
  const from = held('from');
  const to = from && held('to');
  const faults = patchesOf(ship).length;

  function pick(uid: string): void {
    if (uid === from) setPicked({});
    else setPicked(from ? { from, to: uid === to ? undefined : uid } : { from: uid });
  }
  function prompt(): string | undefined {
    if (lock) return lock === engineerLock(ship) ? undefined : lock;
    if (now.length < 2) return 'Rerouting needs two of: an engine, a shield, guns and life support.';
    return from ? 'Now pick where it goes.' : `Pick where to take power from. Check: ${rerouteTarget(ship).total}.`;
  }
  return (
    <div className="space-y-2 text-[0.8125rem] max-sm:[&_:is(button.rounded-lg,input[type=text])]:min-h-11">
      {now.length > 0 && (
        <PowerRouting
          now={now}
          after={from && to ? feedersOf(movedIn(ship, from, to)) : now}
          power={ship.sheet.ship!.power.total}
          move={{ from, to }}
          lockOf={(one) => lock ?? endLock(one, from ? 'to' : 'from')}
          onPick={pick}
        />
      )}
      {from && to ? (
        <Reroute key={`${from} ${to}`} ship={ship} from={from} to={to} onDone={() => setPicked({})} />
      ) : (
        <>
          <Risks ship={ship} onPutBack={lock ? undefined : setPicked} />
          <div className="flex items-center justify-between gap-2">
            <p role="status" className="text-xs text-muted">
              {prompt()}
            </p>
            {(faults > 0 || (!scene && dockWork(ship))) && (
              <Button size="sm" variant={faults > 0 ? 'primary' : undefined} onClick={() => setRepairing(true)}>
                <Wrench /> Repairs{faults > 0 && ` (${faults})`}
              </Button>
            )}
          </div>
        </>
      )}
      {isRepairing && <RepairsDialog ship={ship} hasTime={!scene} onClose={() => setRepairing(false)} />}
    </div>
  );
}
