import { Flag, Swords, Undo2, UserPlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Encounter } from '../../character/encounter.ts';
import { DeskHeading, EmptyTab } from '../../components/desk-parts.tsx';
import { inOrder } from '../../engine/play/initiative.ts';
import { RulesContext } from '../../store/use-rules.ts';
import { Button } from '../../ui/button.tsx';
import { AddParty } from './add-party.tsx';
import { endEncounter } from './cast.ts';
import { FighterDialog, type Task } from './fighter-dialog.tsx';
import { FighterRow } from './fighter-row.tsx';
import { OpponentsDialog } from './opponents-dialog.tsx';
import { RoundBar } from './round-bar.tsx';
import { participant, takeBack, useLastChange } from './store.ts';

export function Tracker({ encounter }: { encounter: Encounter }): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const [open, setOpen] = useState<{ id: string; task: Task }>();
  const fighters = encounter.fighters.map(participant);
  const opened = fighters.find(({ entry }) => entry.id === open?.id);
  const { log = [] } = encounter;
  const canTakeBack = useLastChange(({ before }) => before !== undefined);
  return (
    <>
      <DeskHeading title="Encounter" about="One fight, turn by turn.">
        {canTakeBack && (
          <Button variant="ghost" className="max-sm:order-last" onClick={takeBack}>
            <Undo2 /> Take back the last change
          </Button>
        )}
        {log.length > 0 && (
          <Button variant="ghost" className="max-sm:order-1" onClick={() => endEncounter(encounter)}>
            <Flag /> End the encounter
          </Button>
        )}
        <AddParty encounter={encounter} />
        <Button onClick={() => setAdding(true)}>
          <UserPlus /> Add opponents
        </Button>
      </DeskHeading>
      {fighters.length === 0 ? (
        <EmptyTab Glyph={Swords} title="Nobody is fighting yet">
          Add the party and their opponents to run a fight. Everyone joins as a copy, so nothing that happens here
          changes a character.
        </EmptyTab>
      ) : (
        <>
          <RoundBar encounter={encounter} fighters={fighters} />
          <ol aria-label="Fighters" className="space-y-2">
            {inOrder(fighters).map((fighter) => (
              <RulesContext key={fighter.entry.id} value={fighter.rules}>
                <FighterRow
                  {...{ fighter, fighters, encounter }}
                  onOpen={(task) => setOpen({ id: fighter.entry.id, task })}
                />
              </RulesContext>
            ))}
          </ol>
        </>
      )}
      {log.length > 0 && (
        <section className="panel p-3">
          <h2 className="eyebrow text-accent">Log</h2>
          <ol aria-label="Log" className="mt-1 divide-y">
            {log.map(({ at, text }, index) => (
              <li key={index} className="flex items-baseline gap-3 py-1.5 wrap-anywhere">
                <time className="shrink-0 text-xs text-muted">
                  {new Date(at).toLocaleTimeString([], { timeStyle: 'short' })}
                </time>
                {text}
              </li>
            ))}
          </ol>
        </section>
      )}
      {isAdding && <OpponentsDialog onClose={() => setAdding(false)} />}
      {open && opened && (
        <RulesContext value={opened.rules}>
          <FighterDialog task={open.task} fighter={opened} fighters={fighters} onClose={() => setOpen(undefined)} />
        </RulesContext>
      )}
    </>
  );
}
