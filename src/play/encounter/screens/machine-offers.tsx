import type { ReactElement } from 'react';
import { oneLine } from '#core/rules/format.ts';
import { useRoster } from '#documents/screens/use-roster.ts';
import { nameOf } from '#documents/summary-text.ts';
import { useCharacters } from '#gm/home/screens/use-characters.ts';
import { isMissing } from '#play/encounter/cast.ts';
import { Button } from '#ui/button.tsx';
import { MemberState } from './carried.tsx';
import type { Newcomer } from './character-foes.tsx';
import { type Offer, OfferList } from './offer-list.tsx';
import type { Fight } from './use-fight.ts';
import { recruitOf } from './use-members.ts';
import { machinesIn, usePartyMachines } from './use-party-machines.ts';

interface MachineOffersProps {
  fight: Fight;
  /** For a copy, which goes by what the dialog says of sides and numbers. */
  onAdd: (newcomer: Newcomer) => void;
  onClose: () => void;
}

/** The party's ships and robots, and the GM's own. */
export function MachineOffers({ fight: { encounter, recruit }, onAdd, onClose }: MachineOffersProps): ReactElement {
  const party = usePartyMachines();
  const ids = (useRoster()?.entries ?? []).flatMap(({ id, fault }) => (fault ? [] : id));
  const files = [...useCharacters(ids)].flatMap(([id, file]) => (typeof file === 'object' ? { id, file } : []));

  const theirs = party.map((one): Offer => {
    const { name, machine } = one.entry;
    const joining = recruitOf(one, encounter);
    const isHere = !isMissing(encounter, one.entry);
    function add(): void {
      recruit([joining]);
      onClose();
    }
    return {
      id: one.id,
      name,
      about: isHere ? 'It is here already.' : <MemberState fighter={{ ...one, vitals: joining.vitals ?? {} }} />,
      add: isHere ? undefined : add,
      beside: (
        <Button variant="ghost" aria-label={`Add a copy of ${oneLine(name)}`} onClick={() => onAdd({ name, machine })}>
          A copy
        </Button>
      ),
    };
  });
  const own = files.flatMap(({ id, file }) =>
    machinesIn(id, file)
      .filter(({ entry }) => !party.some((one) => one.id === entry.id))
      .map(({ entry: { id: key, name, machine }, built }): Offer => ({
        id: key,
        name,
        about: `${built.sheet.title} · ${nameOf(file)}`,
        add: () => onAdd({ name, machine }),
      })),
  );
  return (
    <>
      <h3 className="eyebrow text-accent">The party’s</h3>
      {theirs.length > 0 && (
        <p className="text-xs text-muted">
          Each joins the party as earlier fights left it, and keeps what this one does to it. A copy is undamaged, and
          goes by the choices above.
        </p>
      )}
      <OfferList
        label="The party’s machines"
        offers={theirs}
        ifEmpty="The party has none. Its hangar is kept on the Campaign tab."
      />
      <h3 className="eyebrow text-accent">Your own</h3>
      <OfferList label="Your machines" offers={own} ifEmpty="You have built no others. The Bestiary has some ready." />
    </>
  );
}
