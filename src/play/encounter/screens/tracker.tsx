import { type ReactElement, useState } from 'react';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { undo } from '#play/apply.ts';
import { inOrder } from '#play/initiative.ts';
import { CopyRoll } from '#play/screens/copy-roll.tsx';
import { UndoBar } from '#play/screens/undo-bar.tsx';
import { FighterDialog, type Task } from './fighter-dialog.tsx';
import { FighterRow } from './fighter-row.tsx';
import { RoundBar } from './round-bar.tsx';
import type { Fight } from './use-fight.ts';

/** A fight as it is run: the round, its fighters and its log. `ifEmpty` stands in for the fighters while there are none. */
export function Tracker({ fight, ifEmpty }: { fight: Fight; ifEmpty?: ReactElement }): ReactElement {
  const { encounter, fighters, act, recruit } = fight;
  const [open, setOpen] = useState<{ id: string; name: string; task: Task }>();
  const { log = [], undo: [last] = [] } = encounter;
  const undoBar = <UndoBar last={last?.label} onUndo={() => act(undo(last?.id))} />;
  return (
    <>
      {fighters.length === 0 ? (
        <>
          {last && undoBar}
          {ifEmpty}
        </>
      ) : (
        <>
          <RoundBar encounter={encounter} fighters={fighters} act={act}>
            {undoBar}
          </RoundBar>
          <ol aria-label="Fighters" className="space-y-2">
            {inOrder(fighters).map((fighter) => (
              <RulesContext key={fighter.entry.id} value={fighter.rules}>
                <FighterRow
                  {...{ fighter, fighters, encounter }}
                  onOpen={(task) => setOpen({ id: fighter.entry.id, name: fighter.name, task })}
                  onRecruit={recruit}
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
              <li key={index} className="flex items-center gap-3 py-0.5 wrap-anywhere">
                <time className="shrink-0 text-xs text-muted">
                  {new Date(at).toLocaleTimeString([], { timeStyle: 'short' })}
                </time>
                <span className="flex-1 py-1">{text}</span>
                <CopyRoll isBare text={text} />
              </li>
            ))}
          </ol>
        </section>
      )}
      {open && <FighterDialog {...open} fighters={fighters} onClose={() => setOpen(undefined)} />}
    </>
  );
}
