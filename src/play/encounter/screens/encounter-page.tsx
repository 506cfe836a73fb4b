import { ArrowLeft, Flag, Play, RotateCcw, Swords, Undo2, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { useModules } from '#documents/screens/use-rules.ts';
import { EmptyTab } from '#gm/screens/desk-parts.tsx';
import { everyoneIn } from '#play/encounter/aftermath.ts';
import { modulesAmong } from '#play/encounter/builds.ts';
import { isMissing, overflowOf } from '#play/encounter/cast.ts';
import { encounterName, type Filed } from '#play/encounter/filing.ts';
import { stages } from '#play/encounter/stages.ts';
import { Badge } from '#ui/badge.tsx';
import { Button, buttonClass } from '#ui/button.tsx';
import { toast } from '#ui/toast.tsx';
import { addressOf, duplicateEncounter } from './actions.ts';
import { AddDialog } from './add-dialog.tsx';
import { THUMBS } from './card.tsx';
import { EncounterMenu } from './encounter-menu.tsx';
import { EndedPage } from './ended-page.tsx';
import { PreparedPage } from './prepared-page.tsx';
import { Tracker } from './tracker.tsx';
import { useFight } from './use-fight.ts';
import { recruitOf, useMembers } from './use-members.ts';
import { usePartyMachines } from './use-party-machines.ts';

interface EncounterPageProps {
  filed: Filed;
  isAdding: boolean;
  onAdding: (isAdding: boolean) => void;
}

export function EncounterPage({ filed, isAdding, onAdding }: EncounterPageProps): ReactElement {
  const [, navigate] = useLocation();
  useModules(modulesAmong(everyoneIn(filed.data)));
  const fight = useFight(filed);
  const { encounter, act } = fight;
  const { stage, absent = [] } = encounter;
  const party = useMembers().filter(({ id, entry }) => !absent.includes(id) && isMissing(encounter, entry));
  const machines = usePartyMachines().filter(({ entry }) => !isMissing(encounter, entry));

  function start(): void {
    const overflow = overflowOf(encounter, party.length);
    if (overflow) toast('There is no room for the whole party. Remove some foes first, or leave someone out.');
    else
      act(
        stages.start(
          party.map((one) => recruitOf(one)),
          machines.map((one) => recruitOf(one)),
        ),
      );
  }
  function runAgain(): void {
    const id = duplicateEncounter(filed);
    if (id) navigate(addressOf(id));
  }

  return (
    <>
      <div className={`flex flex-wrap items-center gap-x-2 gap-y-3 ${THUMBS}`}>
        <div className="flex min-w-0 grow basis-72 items-center gap-2">
          <Link
            href="/encounters"
            aria-label="Back to the list"
            title="Back to the list"
            className={`${buttonClass({ variant: 'ghost', square: true })} -ml-2`}
          >
            <ArrowLeft />
          </Link>
          <h1 className="min-w-0 font-display text-xl font-bold wrap-break-word sm:text-2xl">
            {encounterName(encounter)}
          </h1>
          {stage !== 'running' && <Badge className="shrink-0">{stage === 'ended' ? 'Ended' : 'Prepared'}</Badge>}
          <div className="max-sm:ml-auto">
            <EncounterMenu filed={filed} isOpen />
          </div>
        </div>
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow print:hidden">
          {stage === 'prepared' && (
            <Button variant="primary" onClick={start}>
              <Play /> Start the encounter
            </Button>
          )}
          {stage === 'running' && (
            <>
              <Button onClick={() => onAdding(true)}>
                <UserPlus /> Add fighters
              </Button>
              <Button onClick={() => act(stages.end())}>
                <Flag /> End the encounter
              </Button>
            </>
          )}
          {stage === 'ended' && (
            <>
              <Button onClick={() => act(stages.reopen())}>
                <Undo2 /> Reopen
              </Button>
              <Button onClick={runAgain}>
                <RotateCcw /> Run it again
              </Button>
            </>
          )}
        </div>
      </div>
      {stage === 'prepared' && (
        <PreparedPage
          fight={fight}
          party={party.map(({ entry }) => entry)}
          machines={machines.map(({ entry }) => entry)}
          onAdd={() => onAdding(true)}
        />
      )}
      {stage === 'running' && (
        <Tracker
          fight={fight}
          ifEmpty={
            <EmptyTab Glyph={Swords} title="Nobody is fighting yet">
              Add the party and their foes. Everyone joins as a copy, so nothing that happens here changes a character.
            </EmptyTab>
          }
        />
      )}
      {stage === 'ended' && <EndedPage filed={filed} />}
      {isAdding && stage !== 'ended' && <AddDialog fight={fight} onClose={() => onAdding(false)} />}
    </>
  );
}
