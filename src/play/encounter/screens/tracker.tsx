import { Flag, Swords, UserPlus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Combatant, Encounter } from '#play/encounter/encounter.ts';
import { CampaignChoice } from '#gm/screens/campaign-choice.tsx';
import { DeskHeading, EmptyTab } from '#gm/screens/desk-parts.tsx';
import { inOrder } from '#play/initiative.ts';
import { rulesWith } from '#documents/rules.ts';
import { sheetOf } from '#documents/sheet-of.ts';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { modulesFor } from '#systems/registry.ts';
import { Button } from '#ui/button.tsx';
import { toast } from '#ui/toast.tsx';
import { AddParty } from './add-party.tsx';
import { cast, overflowOf, type Recruit } from '#play/encounter/cast.ts';
import { type Act, type Built, participant } from '#play/encounter/participant.ts';
import { FighterDialog, type Task } from './fighter-dialog.tsx';
import { FighterRow } from './fighter-row.tsx';
import { OpponentsDialog } from './opponents-dialog.tsx';
import { RoundBar } from './round-bar.tsx';
import { encounterTable } from '#play/encounter/table.ts';
import { undo } from '#play/apply.ts';
import { UndoBar } from '#play/screens/undo-bar.tsx';
import { sending } from '#play/send.ts';

interface TrackerProps {
  encounter: Encounter;
  onChange: (change: (draft: Encounter) => void) => void;
  /** Under the heading. */
  children: ReactNode;
}

function builtFrom({ character }: Combatant): Built {
  const rules = rulesWith(character.campaign, character.homebrew, modulesFor(character));
  return { rules, sheet: sheetOf(character, rules) };
}

export function Tracker({ encounter, onChange, children }: TrackerProps): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const [open, setOpen] = useState<{ id: string; name: string; task: Task }>();
  const builds = new Map(encounter.fighters.map((entry) => [entry.id, builtFrom(entry)]));
  const table = encounterTable(({ id }) => builds.get(id));
  const act: Act = (order) => onChange(sending(table, order));
  const fighters = encounter.fighters.map((entry) => participant(entry, builds.get(entry.id)!, act));
  const { log = [], undo: [last] = [] } = encounter;

  function recruit(recruits: Recruit[]): void {
    const overflow = overflowOf(encounter, recruits.length);
    if (overflow) toast(overflow);
    act(cast.join(recruits));
  }

  const undoBar = <UndoBar last={last?.label} onUndo={() => act(undo(last?.id))} />;
  return (
    <>
      <DeskHeading title="Encounter" about="One fight, turn by turn.">
        <CampaignChoice />
        {fighters.length + log.length > 0 && (
          <Button variant="ghost" className="max-sm:order-1" onClick={() => act(cast.end())}>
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
          {last && undoBar}
          <EmptyTab Glyph={Swords} title="Nobody is fighting yet">
            Add the party and their opponents to run a fight. Everyone joins as a copy, so nothing that happens here
            changes a character.
          </EmptyTab>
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
