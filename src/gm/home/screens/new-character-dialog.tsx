import { ArrowRight, Plus } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { RandomForm } from '#builder/screens/kit/random-form.tsx';
import type { RandomWishes } from '#core/advice/random.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Character } from '#core/character/schema.ts';
import { dice } from '#documents/dice.ts';
import { createCharacter } from '#documents/library.ts';
import { portable } from '#documents/rules.ts';
import { useRoster } from '#documents/screens/use-roster.ts';
import { useRulesOf } from '#documents/screens/use-rules.ts';
import { aboutLine, nameOf, rulesName } from '#documents/summary-text.ts';
import { useDeskCampaign } from '#gm/campaigns/screens/use-campaigns.ts';
import { npcs } from '#gm/home/documents.ts';
import { atAnyLevel, blankNpc, randomNpc } from '#gm/home/new-npc.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { IdSelect } from '#ui/id-select.tsx';
import { stepLink } from '#ui/links.ts';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { TextField } from '#ui/text-field.tsx';

const WAYS = [
  { value: 'random', label: 'At random' },
  { value: 'steps', label: 'Step by step' },
  { value: 'own', label: 'One of yours' },
] as const;

interface NewCharacterDialogProps {
  /** The ids of the characters that are in the cast already. */
  taken: string[];
  onClose: () => void;
}

/** A full character for the cast. It is one of the GM's own, so the wizard edits it like any other. */
export function NewCharacterDialog({ taken, onClose }: NewCharacterDialogProps): ReactElement {
  const [, navigate] = useLocation();
  const { deskId, campaign } = useDeskCampaign();
  const rules = useRulesOf({ campaign });
  const free = useMemo(() => atAnyLevel(rules), [rules]);
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>('random');
  const [name, setName] = useState('');
  const [level, setLevel] = useState(campaign?.rules.startingLevel ?? 1);
  const [chosenId, choose] = useState<string>();
  const own = (useRoster()?.entries ?? []).filter((one) => !one.fault && !one.standalone && !taken.includes(one.id));
  const chosen = own.find(({ id }) => id === chosenId) ?? own[0];

  function enrol(id: string, itsName = ''): string {
    npcs.add({ version: 1, desk: deskId, character: { id, name: itsName } });
    onClose();
    return id;
  }
  function keep(made: Character): string {
    const character = { ...made, name: name.trim() || made.name };
    return enrol(createCharacter(portable(character)), character.name);
  }
  async function roll(wishes: RandomWishes): Promise<void> {
    // A high level takes a moment, so the button is first given a frame to say so.
    await new Promise((resolve) => void requestAnimationFrame(() => setTimeout(resolve)));
    keep(randomNpc(rules, wishes, dice));
  }
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Add a character to the cast"
      description={`It is kept among your characters, where you can edit it. A new one is built under ${rulesName(campaign)}, at any level.`}
    >
      <div className="grid gap-3 max-sm:[&_:is(button,select,input,label:has(input))]:min-h-11">
        <Segmented label="How" value={way} options={WAYS} onChange={setWay} />
        {way !== 'own' && (
          <TextField
            label="Name"
            maxLength={LIMITS.lineLength}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
        {way === 'random' && (
          <RandomForm
            rules={free}
            level={level}
            action="Roll a character"
            onRoll={roll}
            className="grid grid-cols-2 gap-3"
            buttonClassName="col-span-full"
          />
        )}
        {way === 'steps' && (
          <>
            <Select
              label="Level"
              value={level}
              options={Array.from({ length: rules.settings.maxLevel }, (_, at) => ({
                value: at + 1,
                label: String(at + 1),
              }))}
              onChange={({ target }) => setLevel(Number(target.value))}
            />
            <Button
              variant="primary"
              onClick={() => navigate(stepLink(keep(blankNpc(rules, level)), 'concept', level > 1 ? 1 : undefined))}
            >
              Start building <ArrowRight />
            </Button>
          </>
        )}
        {way === 'own' && !chosen && <p className="text-muted">You have no character that is not in the cast.</p>}
        {way === 'own' && chosen && (
          <>
            <IdSelect
              label="Character"
              among={own.map((one) => ({ id: one.id, name: `${nameOf(one)}, ${aboutLine(one)}` }))}
              value={chosen.id}
              onChange={choose}
            />
            <Button variant="primary" onClick={() => enrol(chosen.id, chosen.name)}>
              <Plus /> Add to the cast
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}
