import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { formatCredits, signed } from '#core/rules/format.ts';
import { isBanned } from '#core/rules/campaign.ts';
import { entriesOf } from '#core/rules/rules.ts';
import { title } from '#core/rules/schema/homebrew.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { creditsDeal, type Deal, itemDeal, ownThingDeal } from '#play/dealing.ts';
import { isArchaic, wareGroup } from '#systems/gear/archaic.ts';
import { findItemEntry, isForSale, makerEffects } from '#systems/gear/items.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { optionsFrom, Select } from '#ui/select.tsx';
import { TextField } from '#ui/text-field.tsx';
import { editInPlay } from './send-alone.ts';
import type { Dealing } from './supplies.tsx';

const MOST_AT_ONCE = 99;
const MOST_CREDITS = 1_000_000_000;

const KINDS = [
  { value: 'credits', label: 'Credits' },
  { value: 'item', label: 'An item' },
  { value: 'own', label: 'Something else' },
] as const;

/** A form's boxes, and the deal that they make or what is still wanting. */
interface Filled {
  fields: ReactNode;
  deal: Deal | string;
  /** What it comes to. Less than 0 is paid. */
  credits?: number;
  /** It is said at once, and not only on a press. */
  isLocked?: boolean;
}

function useCredits({ isLoot }: Dealing): Filled {
  const [amount, setAmount] = useState<number>();
  const [note, setNote] = useState('');
  const credits = (amount ?? 0) * (isLoot ? 1 : -1);
  return {
    credits,
    deal: amount ? creditsDeal(credits, note.trim()) : 'Enter an amount.',
    fields: (
      <>
        <NumberField label="Amount" className="col-span-full" max={MOST_CREDITS} value={amount} onChange={setAmount} />
        <TextField
          label="Note"
          className="col-span-full"
          placeholder={isLoot ? 'A bounty, the guard’s wallet' : 'A bribe, a meal, the rent'}
          maxLength={LIMITS.lineLength}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </>
    ),
  };
}

function useCount(): [count: number, field: ReactNode] {
  const [count, setCount] = useState<number>();
  const field = <NumberField label="How many" placeholder="1" max={MOST_AT_ONCE} value={count} onChange={setCount} />;
  return [count ?? 1, field];
}

const NONE = 'Enter how many: 1 or more.';

function useItem({ isLoot, item = '' }: Dealing): Filled {
  const [rules, character] = [useRules(), useCharacter()];
  const [id, setId] = useState(item);
  const [count, countField] = useCount();
  const [quality, setQuality] = useState(0);
  const [chosenMaker, setMaker] = useState('');
  const entry = findItemEntry(rules, id);
  const makers = entriesOf(rules, 'maker').filter((one) => entry && makerEffects(one, entry));
  const maker = makers.find((one) => one.id === chosenMaker)?.id;
  const deal = entry && itemDeal(rules, character, { entry, count, quality, maker, isLoot });
  const wares = entriesOf(rules, 'equipment', 'weapon', 'armour')
    .filter((one) => isForSale(one) && !isBanned(rules, one.id))
    .toSorted((a, b) => Number(isArchaic(a)) - Number(isArchaic(b)))
    .map((one) => ({ value: one.id, label: one.name, group: wareGroup(one) }));
  return {
    credits: -(deal?.cost ?? 0),
    isLocked: !!deal?.lock,
    deal: count < 1 ? NONE : (deal?.lock ?? deal ?? 'Choose an item.'),
    fields: (
      <>
        <Select
          label="Item"
          className="col-span-full"
          placeholder="Choose one"
          hint={entry?.summary}
          options={wares}
          value={id}
          onChange={({ target }) => setId(target.value)}
        />
        {countField}
        <Select
          label="Quality"
          options={rules.tables.quality.map((row) => ({
            value: row.quality,
            label: row.quality ? signed(row.quality) : 'Ordinary',
          }))}
          value={quality}
          onChange={({ target }) => setQuality(Number(target.value))}
        />
        {makers.length > 0 && (
          <Select
            label="Maker"
            className="col-span-full"
            placeholder="No named maker"
            options={optionsFrom(makers)}
            value={maker ?? ''}
            onChange={({ target }) => setMaker(target.value)}
          />
        )}
      </>
    ),
  };
}

function useOwnThing(): Filled {
  const [rules, { level }] = [useRules(), useSheet()];
  const [name, setName] = useState('');
  const [summary, setSummary] = useState('');
  const [count, countField] = useCount();
  const wanting = name.trim() ? count < 1 && NONE : 'Give it a name.';
  return {
    deal: wanting || ownThingDeal(rules, level, name.trim(), summary.trim(), count),
    fields: (
      <>
        <TextField
          label="Name"
          placeholder="A keycard"
          maxLength={title.maxLength ?? undefined}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {countField}
        <TextField
          label="What it is"
          className="col-span-full"
          hint="A weapon or suit with figures of its own is made on the Gear step, under One-off items."
          maxLength={LIMITS.lineLength}
          value={summary}
          onChange={({ target }) => setSummary(target.value)}
        />
      </>
    ),
  };
}

/** Loot or spending. It goes into the character's log and gear, and play's Undo takes it back. */
export function DealingDialog({ dealing, onClose }: { dealing: Dealing; onClose: () => void }): ReactElement {
  const { isLoot, item } = dealing;
  const [rules, { budgets }, form] = [useRules(), useSheet(), useId()];
  const [kind, setKind] = useState<(typeof KINDS)[number]['value']>(item ? 'item' : 'credits');
  const [isPressed, setPressed] = useState(false);
  const forms = { credits: useCredits(dealing), item: useItem(dealing), own: useOwnThing() };
  const { fields, deal, credits, isLocked } = forms[kind];
  const { left } = budgets.credits;
  const after = left + (credits ?? 0);

  function submit(): void {
    setPressed(true);
    if (typeof deal === 'string') return;
    editInPlay(rules, deal);
    onClose();
  }
  return (
    <Dialog
      open
      size="sm"
      onOpenChange={onClose}
      title={isLoot ? 'Loot' : 'Spend'}
      description={
        isLoot ? 'What you find or are given. It goes into your log.' : 'What you pay. It goes into your log.'
      }
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" form={form} variant="primary" aria-disabled={isLocked}>
            {isLoot ? 'Take it' : credits ? `Pay ${formatCredits(-credits)}` : 'Pay'}
          </Button>
        </>
      }
    >
      <form
        id={form}
        className="space-y-3"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Segmented
          label="What"
          className="w-full max-sm:*:min-h-11"
          options={KINDS.filter(({ value }) => isLoot || value !== 'own')}
          value={kind}
          onChange={(chosen) => {
            setKind(chosen);
            setPressed(false);
          }}
        />
        <div key={kind} className="grid grid-cols-2 gap-3">
          {fields}
        </div>
        {typeof deal === 'string' && (isPressed || isLocked) ? (
          <Notice compact tone="error" role="alert">
            {deal}
          </Notice>
        ) : (
          <p role="status" className={after < 0 ? 'text-[0.8125rem] text-bad' : 'text-[0.8125rem] text-muted'}>
            You have {formatCredits(left)}
            {after !== left && `, and will ${after < 0 ? 'owe' : 'have'} ${formatCredits(Math.abs(after))}`}.
          </p>
        )}
      </form>
    </Dialog>
  );
}
