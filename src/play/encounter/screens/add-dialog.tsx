import { PencilLine, Users } from 'lucide-react';
import { type ReactElement, Suspense, useState } from 'react';
import { counted } from '#core/rules/format.ts';
import { rulesWith } from '#documents/rules.ts';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { CreatureChooser } from '#gm/bestiary/screens/picker.tsx';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { CreatureDialog } from '#gm/creatures/screens/creature-dialog.tsx';
import { useCast } from '#gm/home/screens/use-cast.ts';
import { isMissing } from '#play/encounter/cast.ts';
import { type Combatant, MOST_FIGHTERS } from '#play/encounter/encounter.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { Switch } from '#ui/switch.tsx';
import { THUMBS } from './card.tsx';
import { MemberState } from './carried.tsx';
import { type Newcomer, OwnCharacters, RandomCharacters } from './character-foes.tsx';
import { MachineOffers } from './machine-offers.tsx';
import { type Offer, OfferList } from './offer-list.tsx';
import type { Fight } from './use-fight.ts';
import { recruitOf, useMembers } from './use-members.ts';

const SOURCES = [
  { value: 'bestiary', label: 'Bestiary' },
  { value: 'cast', label: 'Cast' },
  { value: 'own', label: 'Characters' },
  { value: 'machines', label: 'Machines' },
  { value: 'random', label: 'Random' },
  { value: 'party', label: 'Party' },
] as const;

const SIDES = [
  { value: 'opponents', label: 'Foes' },
  { value: 'party', label: 'Allies' },
] as const;

const ABSENT = { gone: 'Its character is no longer in this browser.', unreadable: 'Its character cannot be read.' };

function FromCast({ onAdd }: { onAdd: (newcomer: Newcomer) => void }): ReactElement {
  const offers = useCast().map(({ id, name, npc, creature, character, absent }): Offer => {
    if (creature) {
      const about = `Level ${creature.level} ${creature.grade}`;
      return { id, name, about, add: () => onAdd({ name, creature }) };
    }
    const add = character && (() => onAdd({ name, character, from: npc.character?.id }));
    return { id, name, about: absent ? ABSENT[absent] : 'A full character', add };
  });
  return (
    <OfferList label="Cast" offers={offers} ifEmpty="Nobody is in the cast yet. It is kept on the Campaign tab." />
  );
}

function Latecomers({ fight: { encounter, recruit }, onClose }: AddDialogProps): ReactElement {
  const members = useMembers();
  const missing = members.filter(({ entry }) => isMissing(encounter, entry));
  function add(joining: typeof members): void {
    recruit(joining.map((one) => recruitOf(one, encounter)));
    onClose();
  }
  const offers = missing.map((one): Offer => {
    const { vitals = {} } = recruitOf(one, encounter);
    return { id: one.id, name: one.name, about: <MemberState fighter={{ ...one, vitals }} />, add: () => add([one]) };
  });
  const ifEmpty =
    members.length > 0
      ? 'The whole party is here already.'
      : 'The party is empty. Add your players’ characters under Review first.';
  return (
    <>
      <OfferList label="Party" {...{ offers, ifEmpty }} />
      {missing.length > 1 && (
        <Button onClick={() => add(missing)}>
          <Users /> Add them all
        </Button>
      )}
    </>
  );
}

interface AddDialogProps {
  fight: Fight;
  onClose: () => void;
}

/** Everyone who joins an encounter comes through here, before it starts or while it runs. */
export function AddDialog({ fight, onClose }: AddDialogProps): ReactElement {
  const { encounter, recruit } = fight;
  const { campaign } = useDeskCampaign();
  const [source, setSource] = useState<(typeof SOURCES)[number]['value']>('bestiary');
  const [isTyping, setTyping] = useState(false);
  const [count, setCount] = useState(1);
  const [side, setSide] = useState<Combatant['side']>('opponents');
  const [isHidden, setHidden] = useState(false);
  const room = MOST_FIGHTERS - encounter.fighters.length;

  function add(newcomers: Newcomer[]): void {
    // On the party's side, only the players' own say where they are from.
    const common = { side, ...(side === 'party' && { from: undefined }), ...(isHidden && { hidden: true }) };
    recruit(newcomers.map((one) => ({ ...one, ...common })));
    onClose();
  }
  const addCreature = (creature: Creature): void => add([{ name: creature.name, creature, count }]);

  const rules = rulesWith(campaign);
  const options = (
    <div className={`flex flex-wrap items-center gap-x-4 gap-y-2 mr-auto ${THUMBS}`}>
      <div className="flex items-center gap-2">
        <span aria-hidden className="text-muted">
          How many
        </span>
        <Stepper label="How many" typedMin={1} typedMax={MOST_FIGHTERS} value={count} onChange={setCount} />
      </div>
      <Segmented label="Side" options={SIDES} value={side} onChange={setSide} />
      <Switch label="Hidden until revealed" checked={isHidden} onChange={setHidden} />
    </div>
  );

  if (isTyping) {
    return (
      <CreatureDialog
        rules={rules}
        title="New creature"
        action="Add"
        onSave={addCreature}
        onClose={() => setTyping(false)}
      />
    );
  }
  return (
    <Dialog open size="xl" onOpenChange={onClose} title="Add to the encounter">
      <div className={`space-y-3 sm:min-h-[min(41rem,90dvh-8rem)] ${THUMBS}`}>
        <div className="flex flex-wrap gap-2">
          <Segmented
            label="From"
            className="grow max-sm:*:basis-1/4 max-sm:*:px-2"
            options={SOURCES.filter(({ value }) => value !== 'party' || encounter.stage === 'running')}
            value={source}
            onChange={setSource}
          />
          <Button className="max-sm:grow" onClick={() => setTyping(true)}>
            <PencilLine /> Type a creature
          </Button>
        </div>
        {source !== 'bestiary' && source !== 'party' && options}
        {count > room && (
          <Notice tone="hint">
            An encounter holds up to {MOST_FIGHTERS} fighters. There is room for {counted(room, 'more', 'more')}.
          </Notice>
        )}
        <Suspense fallback={<p className="py-6 text-center text-muted">Loading…</p>}>
          {source === 'bestiary' && (
            <RulesContext value={rules}>
              <div className="max-sm:*:h-[calc(90dvh-14rem)]!">
                <CreatureChooser
                  action="Add"
                  beside={options}
                  onPick={addCreature}
                  onPickMachine={(one) => add([{ ...one, count }])}
                />
              </div>
            </RulesContext>
          )}
          {source === 'cast' && <FromCast onAdd={(one) => add([{ ...one, count }])} />}
          {source === 'own' && <OwnCharacters count={count} onAdd={add} />}
          {source === 'machines' && <MachineOffers {...{ fight, onClose }} onAdd={(one) => add([{ ...one, count }])} />}
          {source === 'random' && <RandomCharacters count={count} onAdd={add} />}
          {source === 'party' && <Latecomers {...{ fight, onClose }} />}
        </Suspense>
      </div>
    </Dialog>
  );
}
