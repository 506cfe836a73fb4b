import { Lock, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { oneLine } from '#core/rules/format.ts';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { awards, purseShares } from '#gm/awards/awards.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { changeHome, games, homes, keptOn, npcs } from '#gm/home/documents.ts';
import type { Home, Kept, PurseLine } from '#gm/home/records.ts';
import { Unopened } from '#gm/screens/desk-parts.tsx';
import { Button } from '#ui/button.tsx';
import { HomeCard } from './home-card.tsx';
import { NotesField } from './notes-field.tsx';
import { Purse } from './purse.tsx';
import { useHome } from './use-home.ts';

/** The book's desk also lists a removed campaign's awards, but those paid into that campaign's purse. */
function useAwarded(desk: string): PurseLine[] {
  const given = useDocuments(awards).filter((one) => 'data' in one && one.data.desk === desk);
  return purseShares(useDeskCampaign().deskId, given);
}

export function NotesAndPurse(): ReactElement {
  const { deskId, campaign } = useDeskCampaign();
  const home = useHome();
  const change = (recipe: (draft: Home) => unknown): boolean => changeHome(campaign, recipe);
  return (
    <>
      <HomeCard title="Notes" actions={<Lock className="size-3.5 text-muted" />}>
        <NotesField
          hideLabel
          label="Private notes"
          placeholder="Plots, secrets and loose ends"
          notes={home?.notes}
          onChange={change}
        />
      </HomeCard>
      <HomeCard title="Purse">
        <Purse lines={home?.purse} awarded={useAwarded(deskId)} change={change} />
      </HomeCard>
    </>
  );
}

function Stray({ id, data }: Kept<Home>): ReactElement {
  const isCopy = id !== data.desk;
  const name = oneLine(data.name);
  const awarded = useAwarded(id);
  const change = (recipe: (draft: Home) => unknown): boolean => homes.change(id, recipe);
  return (
    <HomeCard
      title={isCopy ? `A second version: ${name}` : `Left from ${name}`}
      empty={
        isCopy
          ? 'These notes and this purse were kept beside yours when a backup was restored.'
          : 'That campaign is not in this browser. Its notes and purse go back to it when it is.'
      }
      actions={
        <Button
          size="sm"
          onClick={() => void removeDocuments([['home', id]], `Deleted those notes and that purse of ${name}.`)}
        >
          <Trash2 /> Delete
        </Button>
      }
    >
      <div className="grid items-start gap-x-6 gap-y-3 @4xl:grid-cols-[minmax(0,1fr)_21rem]">
        <NotesField label="Its notes" placeholder="None" notes={data.notes} onChange={change} />
        <div className="space-y-2">
          <Purse lines={data.purse} awarded={awarded} change={change} />
        </div>
      </div>
    </HomeCard>
  );
}

const KINDS = [
  { kind: 'home', what: 'A campaign’s notes and purse', all: homes },
  { kind: 'npc', what: 'One of a cast', all: npcs },
  { kind: 'game', what: 'A game', all: games },
] as const;

function Damaged({ kind, what, all }: (typeof KINDS)[number]): ReactElement[] {
  return useDocuments<unknown>(all)
    .filter((one) => 'unreadable' in one)
    .map(({ id, ...one }) => (
      <Unopened
        key={id}
        {...one}
        kind={kind}
        what={what}
        onRemove={() => void removeDocuments([[kind, id]], 'Removed it.')}
      />
    ));
}

/** What would otherwise be out of sight: a removed campaign's notes and purse, second versions, and what cannot be read. */
export function Strays(): ReactElement {
  const desk = useDeskCampaign();
  const strays = keptOn(desk, useDocuments(homes)).filter(({ id }) => id !== desk.deskId);
  return (
    <>
      {strays.map(({ id, data }) => (
        <Stray key={id} id={id} data={data} />
      ))}
      {KINDS.map((one) => (
        <Damaged key={one.kind} {...one} />
      ))}
    </>
  );
}
