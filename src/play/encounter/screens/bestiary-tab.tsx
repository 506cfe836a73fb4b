import { Swords } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { oneLine } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { aboutOf, type Foe } from '#gm/bestiary/listing.ts';
import { BestiaryScreen } from '#gm/bestiary/screens/bestiary-screen.tsx';
import { HowMany } from '#gm/bestiary/screens/how-many.tsx';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { MOST_FIGHTERS } from '#play/encounter/encounter.ts';
import { encounterName } from '#play/encounter/filing.ts';
import { encounters } from '#play/encounter/store.ts';
import { stockBody } from '#systems/machines/fleet/stock.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { Select } from '#ui/select.tsx';
import { toast } from '#ui/toast.tsx';
import { addFoes, addressOf, newEncounter } from './actions.ts';
import { useEncounters } from './use-encounters.ts';

const NEW = 'new';

function EnlistDialog({ foe, onClose }: { foe: Foe; onClose: () => void }): ReactElement {
  const rules = useRules();
  const { name } = aboutOf(foe);
  const { campaign } = useDeskCampaign();
  const [, navigate] = useLocation();
  const open = useEncounters().filter(({ data }) => data.stage !== 'ended');
  // A GM who is stocking an encounter comes back for more.
  const [id, setId] = useState(open.toSorted((a, b) => b.updatedAt - a.updatedAt)[0]?.id ?? NEW);
  const [wanted, setWanted] = useState(1);
  const chosen = open.find((one) => one.id === id);
  const room = MOST_FIGHTERS - (chosen?.data.fighters.length ?? 0);
  const count = Math.min(wanted, room);

  function add(): void {
    const into = chosen?.id ?? newEncounter(campaign?.id);
    onClose();
    const body = foe.stock ? { machine: stockBody(rules, foe.stock) } : { creature: foe.creature };
    if (!into || !addFoes(into, { name, ...body, count })) return;
    const what = oneLine(name) + (count > 1 ? ` × ${count}` : '');
    const action = { label: 'Open it', onClick: () => navigate(addressOf(into)) };
    toast(`Added ${what} to ${encounterName(encounters.dataOf(into)!)}.`, { action, topic: 'enlisted' });
  }
  const options = open.map(({ id: value, data }) => ({
    value,
    label: encounterName(data) + (data.stage === 'running' ? ' (running)' : ''),
  }));
  return (
    <Dialog
      open
      size="sm"
      title={`Add ${oneLine(name)}`}
      description={
        <>
          To an encounter of <bdi>{campaign?.name ?? 'the book alone'}</bdi>. Two or more make a group.
        </>
      }
      onOpenChange={onClose}
      footer={
        <Button variant="primary" className="max-sm:min-h-11 max-sm:grow" disabled={room < 1} onClick={add}>
          Add
        </Button>
      }
    >
      <div className="space-y-4 max-sm:**:[.control]:min-h-11">
        <Select
          label="Encounter"
          options={[...options, { value: NEW, label: 'A new encounter' }]}
          value={chosen?.id ?? NEW}
          onChange={({ target }) => setId(target.value)}
        />
        {room < 1 ? (
          <Notice tone="hint">That encounter is full. It holds up to {MOST_FIGHTERS} fighters.</Notice>
        ) : (
          <HowMany value={count} most={room} onChange={setWanted} />
        )}
      </div>
    </Dialog>
  );
}

function Enlist({ foe }: { foe: Foe }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="primary" className="max-sm:min-h-11 max-sm:w-full" onClick={() => setOpen(true)}>
        <Swords /> Add to an encounter
      </Button>
      {isOpen && <EnlistDialog foe={foe} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The desk's bestiary, with its way into an encounter. */
export function BestiaryTab({ address }: { address: string }): ReactElement {
  return <BestiaryScreen address={address} Enlist={Enlist} />;
}
