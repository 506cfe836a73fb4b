import { Plus, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import type { CastMember } from '#gm/home/screens/use-cast.ts';
import { encounterName, type Filed } from '#play/encounter/filing.ts';
import { addFoes, addressOf, newEncounter } from '#play/encounter/screens/actions.ts';
import { useEncounters } from '#play/encounter/screens/use-encounters.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Popover } from '#ui/popover.tsx';
import { toast } from '#ui/toast.tsx';

const CHOICE = 'justify-start! text-left whitespace-normal! wrap-anywhere max-sm:min-h-11';

/** A copy of one of the cast joins the foes. */
export function AddToEncounter({ member }: { member: CastMember }): ReactElement | undefined {
  const [, navigate] = useLocation();
  const { campaign } = useDeskCampaign();
  const open = useEncounters().filter(({ data }) => data.stage !== 'ended');
  const { name, creature, character } = member;
  if (!creature && !character) return undefined;
  const foe = { name, ...(creature ? { creature } : { character }) };

  function join({ id, data }: Filed): void {
    const action = { label: 'Open it', onClick: () => navigate(addressOf(id)) };
    if (addFoes(id, foe)) toast(`A copy of ${name} is in ${encounterName(data)}.`, { action });
  }
  function begin(): void {
    const id = newEncounter(campaign?.id, undefined, [{ ...foe, side: 'opponents' }]);
    if (id) navigate(addressOf(id));
  }
  const label = `Add ${name} to an encounter`;
  return (
    <Popover
      label={label}
      aria-label={label}
      title={label}
      align="end"
      className={`${buttonClass({ size: 'sm', variant: 'ghost' })} relative`}
      content={(close) => (
        <div className="grid gap-1">
          <p className="eyebrow mb-1">Add a copy to</p>
          {open.map((one) => (
            <Button
              key={one.id}
              className={CHOICE}
              onClick={() => {
                close();
                join(one);
              }}
            >
              {encounterName(one.data)}
            </Button>
          ))}
          <Button className={CHOICE} onClick={begin}>
            <Plus /> A new encounter
          </Button>
        </div>
      )}
    >
      <Swords /> <span className="max-sm:hidden">Add to an encounter</span>
    </Popover>
  );
}
