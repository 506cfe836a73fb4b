import { Flag, Swords, Undo2, UserPlus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Combatant, Encounter } from '#play/encounter/encounter.ts';
import { CampaignChoice } from '#gm/screens/campaign-choice.tsx';
import { DeskHeading, EmptyTab } from '#gm/screens/desk-parts.tsx';
import { inOrder } from '#play/initiative.ts';
import { oneLine } from '#core/rules/format.ts';
import { rulesWith } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { modulesFor } from '#systems/registry.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.tsx';
import { AddParty } from './add-party.tsx';
import { endEncounter, join, overflowOf, type Recruit } from '#play/encounter/cast.ts';
import type { Act } from '#play/encounter/changes.ts';
import { FighterDialog, type Task } from './fighter-dialog.tsx';
import { FighterRow } from './fighter-row.tsx';
import { OpponentsDialog } from './opponents-dialog.tsx';
import { type Participant, participant } from '#play/encounter/participant.ts';
import { RoundBar } from './round-bar.tsx';

interface TrackerProps {
  encounter: Encounter;
  act: Act;
  onUndo: (stepId: string) => void;
  /** Under the heading. */
  children: ReactNode;
}

function participantOf(entry: Combatant, act: Act): Participant {
  const { character } = entry;
  const rules = rulesWith(character.campaign, character.homebrew, modulesFor(character));
  return participant(entry, { rules, sheet: sheetOf(character, rules) }, act);
}

export function Tracker({ encounter, act, onUndo, children }: TrackerProps): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const [open, setOpen] = useState<{ id: string; name: string; task: Task }>();
  const fighters = encounter.fighters.map((entry) => participantOf(entry, act));
  const { log = [], undo: [last] = [] } = encounter;

  function recruit(recruits: Recruit[]): void {
    const overflow = overflowOf(encounter, recruits.length);
    if (overflow) toast(overflow);
    act(join(recruits));
  }

  const undo = (
    <div className="flex min-w-0 items-center gap-1">
      <Button variant="ghost" size="sm" className="-ml-2" aria-disabled={!last} onClick={() => last && onUndo(last.id)}>
        <Undo2 /> Undo
      </Button>
      <p role="status" className="truncate text-xs text-muted">
        {last && oneLine(last.label)}
      </p>
    </div>
  );
  return (
    <>
      <DeskHeading title="Encounter" about="One fight, turn by turn.">
        <CampaignChoice />
        {fighters.length + log.length > 0 && (
          <Button variant="ghost" className="max-sm:order-1" onClick={() => act(endEncounter())}>
            <Flag /> End the encounter
          </Button>
        )}
        <AddParty encounter={encounter} onRecruit={recruit} />
        <Button onClick={() => setAdding(true)}>
          <UserPlus /> Add opponents
        </Button>
      </DeskHeading>
      {children}
      {fighters.length === 0 ? (
        <>
          {last && undo}
          <EmptyTab Glyph={Swords} title="Nobody is fighting yet">
            Add the party and their opponents to run a fight. Everyone joins as a copy, so nothing that happens here
            changes a character.
          </EmptyTab>
        </>
      ) : (
        <>
          <RoundBar encounter={encounter} fighters={fighters} act={act}>
            {undo}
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
      {isAdding && <OpponentsDialog onRecruit={recruit} onClose={() => setAdding(false)} />}
      {open && <FighterDialog {...open} fighters={fighters} onClose={() => setOpen(undefined)} />}
    </>
  );
}
