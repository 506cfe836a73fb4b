import { FastForward, Flag, Orbit, Pencil, Plus, Route, Undo2, X } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { foeName } from '#play/attack/typed.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { MoreMenu } from '#play/encounter/screens/menu.tsx';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import {
  type Chase,
  chaseAmong,
  chaseStateOf,
  gapsOf,
  headlineOf,
  isOutrun,
  type Runner,
  typedChase,
} from '#systems/machines/play/chase/chase.ts';
import { chaseCommands, chaseScene } from '#systems/machines/play/chase/commands.ts';
import { whyNoFold } from '#systems/machines/play/chase/folding.ts';
import { MOST_PURSUERS } from '#systems/machines/play/chase/state.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Lanes } from './chase/lanes.tsx';
import { PursuerDialog } from './chase/pursuer-dialog.tsx';
import { StartDialog } from './chase/start-dialog.tsx';
import type { BridgeProps } from './props.ts';

interface TrackProps {
  ship: LiveFighter;
  /** In an encounter: its ships, of which `ship` is one. */
  ships?: Participant[];
  /** A narrow bridge is showing a station, which needs the room: only the standings, and what can be done now. */
  isBrief?: boolean;
}

const NOT_IF_NARROW = '@max-2xl/bridge:hidden';

/** A typed pursuer's name, with the one that it has in the attack dialog. */
function withFoeNames(chase: Chase): Chase {
  const named = (one: Runner): Runner =>
    one.name === foeName(one.id) ? one : { ...one, name: `${one.name} (${foeName(one.id)})` };
  return { ...chase, pursuers: chase.pursuers.map(named) };
}

function Running({ chase, ship, ships, isBrief }: TrackProps & { chase: Chase }): ReactElement {
  const [editing, edit] = useState<{ pursuer?: Runner }>();
  const lockId = useId();
  const act = ships?.[0]?.act;
  const send = (name: 'fold' | 'flyOn' | 'callOff'): void =>
    act ? act(chaseScene[name]()) : ship.send(chaseCommands[name]());
  const lock = whyNoFold(chase);
  const detail = isBrief && NOT_IF_NARROW;
  const outside = ships?.filter((one) => chaseStateOf(one)?.id !== chase.id);
  const hasRoom = outside ? outside.length > 0 : chase.pursuers.length < MOST_PURSUERS;

  function menuFor(pursuer: Runner): ReactElement | undefined {
    const { id, name, out } = pursuer;
    if (act && out === 'wrecked') return undefined;
    const breakOff = (): void => (act ? act(chaseScene.breakOff(id)) : ship.send(chaseCommands.drop(id, 'broke-off')));
    const change = act ? 'Change the gap' : 'Change speed or gap';
    return (
      <MoreMenu
        name={`${name} in the chase`}
        items={[
          { label: out ? 'Rejoin the chase' : change, Glyph: Pencil, act: () => edit({ pursuer }) },
          !out && { label: 'Break off', Glyph: Undo2, act: breakOff },
          !act &&
            !out && { label: 'Mark as wrecked', Glyph: X, act: () => ship.send(chaseCommands.drop(id, 'wrecked')) },
        ]}
      />
    );
  }
  return (
    <section aria-label="Chase" className="panel @container px-3.5 pt-2 pb-2.5">
      <div className="mb-1.5 flex flex-wrap items-center gap-x-3 gap-y-1">
        <p className={classes('flex items-baseline justify-between gap-3 @max-xl:w-full', detail)}>
          <span className="eyebrow text-violet">Chase · {chase.well.name}</span>
          <Citation page={33} rulings={['R185', 'R186', 'R187']} />
        </p>
        <output className="font-display text-lg font-semibold">{headlineOf(chase)}</output>
        <div className="flex min-w-0 grow flex-wrap items-center justify-end gap-x-2 gap-y-1">
          <p id={lockId} className={classes('min-w-32 flex-1 text-xs text-muted @xl:text-right', detail)}>
            {lock}
          </p>
          {isOutrun(chase) && (
            <Button className="max-sm:min-h-11" onClick={() => send('flyOn')}>
              <FastForward /> Fly on
            </Button>
          )}
          <Button
            variant={lock ? 'outline' : 'primary'}
            className={classes('max-sm:min-h-11', lock && detail)}
            aria-disabled={!!lock}
            aria-describedby={lockId}
            onClick={() => !lock && send('fold')}
          >
            <Orbit /> Fold
          </Button>
          <div className={classes('flex', detail)}>
            <MoreMenu
              name="the chase"
              items={[
                hasRoom && { label: 'Add a pursuer', Glyph: Plus, act: () => edit({}) },
                { label: 'Call off the chase', Glyph: Flag, act: () => send('callOff') },
              ]}
            />
          </div>
        </div>
      </div>
      {isBrief && <p className="-mt-1.5 text-xs text-muted @2xl/bridge:hidden">{gapsOf(chase).join(', ')}</p>}
      <div className={classes(detail)}>
        <Lanes chase={ships ? chase : withFoeNames(chase)} menuFor={menuFor} />
      </div>
      {editing && (
        <PursuerDialog
          {...{ chase, ship }}
          ships={editing.pursuer ? ships : outside}
          pursuer={editing.pursuer}
          onClose={() => edit(undefined)}
        />
      )}
    </section>
  );
}

function Track({ ship, ships, isBrief }: TrackProps): ReactElement {
  const [isStarting, setStarting] = useState(false);
  const chase = ships ? chaseAmong(ships) : typedChase(ship);
  const hasFolded = chaseStateOf(ship)?.hasFolded;
  if (chase && !hasFolded) return <Running {...{ chase, ship, ships, isBrief }} />;
  return (
    <div className={classes('flex flex-wrap items-center justify-end gap-2', isBrief && !hasFolded && NOT_IF_NARROW)}>
      {hasFolded && (
        <output className="flex flex-1 items-center gap-2 font-display text-lg font-semibold text-good">
          <Orbit className="size-5 shrink-0" /> Folded, and got away
        </output>
      )}
      <Button size="sm" className="max-sm:min-h-11" onClick={() => setStarting(true)}>
        <Route /> Start a chase
      </Button>
      {isStarting && <StartDialog ship={ship} ships={ships} onClose={() => setStarting(false)} />}
    </div>
  );
}

const shipsAmong = (fighters: Participant[]): Participant[] =>
  fighters.filter(({ sheet, entry }) => sheet.ship && !entry.hidden);

/** At the top of the bridge. Without `scene`, the pursuers are typed in. */
export function ChaseTrack({
  ship,
  scene,
  isBrief,
}: BridgeProps & Pick<TrackProps, 'isBrief'>): ReactElement | undefined {
  return scene ? (
    <EncounterChase fighters={scene.fighters} first={scene.ship.entry.id} isBrief={isBrief} />
  ) : (
    <Track {...{ ship, isBrief }} />
  );
}

/** Nothing, in a fight without ships. `first` is the id of the likeliest quarry, if not a ship of the party's. */
export function EncounterChase({
  fighters,
  first,
  isBrief,
}: {
  fighters: Participant[];
  first?: string;
  isBrief?: boolean;
}): ReactElement | undefined {
  const ships = shipsAmong(fighters);
  const ship = ships.find(({ entry }) => (first ? entry.id === first : entry.side === 'party')) ?? ships[0];
  return ship && <Track {...{ ship, ships, isBrief }} />;
}
