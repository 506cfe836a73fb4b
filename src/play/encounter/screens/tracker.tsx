import { type ReactElement, useCallback, useState } from 'react';
import { allOf } from '#core/rules/format.ts';
import { undo } from '#play/apply.ts';
import { isMember } from '#play/encounter/aftermath.ts';
import { MOST_FIGHTERS } from '#play/encounter/encounter.ts';
import { isDeclaring } from '#play/encounter/round.ts';
import { type Row, rowsOf } from '#play/encounter/rows.ts';
import { actingWith, canAct, inOrder, surprisedBy } from '#play/initiative.ts';
import { UndoBar, UndoOfFight } from '#play/screens/undo-bar.tsx';
import { placeOf } from '#systems/machines/play/crew/aboard.ts';
import { FightLog } from './fight-log.tsx';
import { FightNotes } from './fight-notes.tsx';
import { FighterDialog } from './fighter-dialog.tsx';
import { ColumnNames, FighterRow } from './fighter-row.tsx';
import { ENCOUNTER_PARTS, type Open, type Opening } from './parts.ts';
import { AttackButtons, useQuickTurns } from './quick-turns.tsx';
import { Reinforcements } from './reinforcements.tsx';
import { RoundBar } from './round-bar.tsx';
import { Shortcuts } from './shortcuts.tsx';
import { Spotlight } from './spotlight.tsx';
import type { Fight } from './use-fight.ts';

/** Its attacks can be rolled in one click. The players say what their characters and machines do. */
function isRunByGm({ lead, isGroup }: Row): boolean {
  const { entry } = lead;
  return canAct(lead) && (entry.side !== 'party' || isGroup || !(entry.character || isMember(entry)));
}

/** A fight as it is run: the round, its order and its log. `ifEmpty` stands in for them while nobody is in it. */
export function Tracker({ fight, ifEmpty }: { fight: Fight; ifEmpty?: ReactElement }): ReactElement {
  const { encounter, fighters, act, recruit } = fight;
  const { turn, round, log, notes, undo: [last] = [] } = encounter;
  const [opening, setOpening] = useState<Opening>();
  const onOpen: Open = useCallback(({ entry, name }, task) => setOpening({ id: entry.id, name, task }), []);
  const quick = useQuickTurns(fight);
  // The mark follows the turn, until the GM moves it.
  const [marked, mark] = useState<string>();
  const moment = `${round} ${turn}`;
  const [seen, see] = useState(moment);
  if (seen !== moment) {
    see(moment);
    mark(undefined);
  }

  const present = fighters.filter(({ entry }) => !entry.hidden);
  const rows = rowsOf(inOrder(present));
  const acting = rows.find(({ members }) => members.some(({ entry }) => entry.id === turn && entry.settled));
  const shown = rows.find(({ id }) => id === marked) ?? acting ?? rows[0];
  const riders = present.flatMap((one) => actingWith(one, present));
  const declares = isDeclaring(encounter);
  const onUndo = (): void => act(undo(last?.id));
  const dialog = opening && (
    <UndoOfFight value={<UndoBar last={last?.label} onUndo={onUndo} />}>
      <FighterDialog
        {...opening}
        everyone={fighters}
        gotAway={!!encounter.departed?.some(({ id, gotAway }) => gotAway && id === opening.id)}
        onOpen={onOpen}
        onClose={() => setOpening(undefined)}
      />
    </UndoOfFight>
  );

  if (fighters.length === 0) {
    return (
      <>
        {last && <UndoBar last={last.label} onUndo={onUndo} />}
        {ifEmpty}
        {!!log?.length && <FightLog log={log} />}
        {dialog}
      </>
    );
  }
  return (
    <div data-tracker className="space-y-2">
      <RoundBar encounter={encounter} fighters={present} acting={acting} act={act}>
        <UndoBar last={last?.label} onUndo={onUndo} shortcut="U" />
      </RoundBar>
      {ENCOUNTER_PARTS.map(
        ({ name, isShown, Above }) =>
          Above && present.some(({ sheet }) => isShown(sheet)) && <Above key={name} fighters={present} />,
      )}
      <div className="grid grid-cols-1 items-start gap-3 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="@container space-y-2">
          {rows.length > 0 && (
            <div className="panel overflow-hidden">
              <ColumnNames declares={declares} />
              <ol aria-label="Fighters" className="divide-y">
                {rows.map((row) => (
                  <FighterRow
                    key={row.id}
                    {...{ row, declares, onOpen }}
                    isTurn={row === acting}
                    isMarked={row === shown}
                    surprisers={allOf(rowsOf(surprisedBy(row.lead, present)).map(({ name }) => name))}
                    place={placeOf(row.lead, fighters)?.concat(riders.includes(row.lead) ? ', on its turn' : '')}
                    isAlone={present.length < 2}
                    isFull={fighters.length >= MOST_FIGHTERS}
                    onMark={mark}
                    onRecruit={recruit}
                  >
                    {(row === acting || row === shown) && !declares && isRunByGm(row) && (
                      <AttackButtons quick={quick} row={row} />
                    )}
                  </FighterRow>
                ))}
              </ol>
            </div>
          )}
          <Shortcuts onLeave={mark} />
          <Reinforcements rows={rowsOf(fighters.filter(({ entry }) => entry.hidden))} onOpen={onOpen} />
        </div>
        <div className="flex flex-col gap-2 lg:sticky lg:top-30 lg:h-[calc(100dvh-17rem)] lg:min-h-112">
          {shown && <Spotlight fighter={shown.lead} isActing={shown === acting} onOpen={onOpen} />}
          <FightNotes notes={notes} act={act} />
          <FightLog log={log} />
        </div>
      </div>
      {dialog}
      {quick.dialog}
    </div>
  );
}
