import { type ReactElement, useState } from 'react';
import type { Gear } from '#systems/gear/schema.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { findItemEntry } from '#systems/gear/items.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { formatCredits } from '#core/rules/format.ts';
import { useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { Select } from '#ui/select.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { useToldIfGone } from '#builder/screens/kit/use-told-if-gone.ts';
import { creditsLeft } from './credits-left.ts';
import { PRICE } from './figures.ts';
import { Improvements } from './improvements.tsx';
import { FigureValue, ItemFigures } from './item-figures.tsx';
import { AboutMakes, MakerPicker, makersOf, QualityPicker } from './make-pickers.tsx';
import { useItemForm } from './use-item-form.ts';
import { useOffers } from '#builder/screens/kit/use-offers.ts';

const STATUSES = [
  { value: 'carried', label: 'Carried' },
  { value: 'stored', label: 'Stored' },
  { value: 'gone', label: 'Gone' },
] as const;

const STATUS_NOTES = {
  carried: 'Only what you carry has any effect.',
  stored: 'It has no effect, and its technology is dormant.',
  gone: 'Sold, lost or used up: it stays paid for. To take back a sale, remove its entry from the log too.',
};

const LABEL = 'mb-1.5 text-xs font-medium text-muted';

function Fields({ line }: { line: GearLine }): ReactElement {
  const rules = useRules();
  const { index } = line;
  const entry = findItemEntry(rules, line.id)!;
  const offers = useOffers();
  const form = useItemForm(index);
  const { values, set } = form;
  const [limit, setLimit] = useState<string | null>(null);
  const makers = makersOf(rules, entry);
  const firearms = useSheet().gear.filter(
    (other) =>
      other.index === values.host ||
      (other !== line && other.weapon?.category === 'firearm' && other.status !== 'gone'),
  );

  function quote(changes: Partial<Gear>): { text: string; locked: boolean; why?: string } {
    const offer = offers.change(index, changes);
    const why = offer.locks.find(({ code }) => code === 'overspent')?.message;
    const price = values.paid === null ? formatCredits(offer.line.price.total) : '';
    return { why, text: why ? `${price} (too dear)` : price, locked: why !== undefined };
  }
  const oneMore =
    line.weapon?.category === 'firearm'
      ? { locked: true, why: 'Each gun has its own clip and faults. Buy another in the shop.' }
      : quote({ quantity: values.quantity + 1 });

  return (
    <div className="grid gap-x-3 gap-y-3.5 @md:grid-cols-2">
      <TextField
        label="Own name"
        placeholder={entry.name}
        value={values.name}
        error={form.errorOf('name')}
        onChange={({ target }) => set('name', target.value)}
      />
      <div>
        <p className={LABEL}>Quantity</p>
        <Stepper
          label="Quantity"
          value={values.quantity}
          typedMin={1}
          max={oneMore.locked ? values.quantity : undefined}
          maxReason={oneMore.why}
          onLimit={setLimit}
          onChange={(quantity) => set('quantity', quantity)}
        />
        {limit && (
          <Notice compact tone="todo" role="status" className="mt-1.5">
            {limit}
          </Notice>
        )}
      </div>
      <div className="col-span-full grid gap-x-3 gap-y-2.5 @md:grid-cols-2">
        <QualityPicker value={values.quality} quote={quote} onChange={(quality) => set('quality', quality)} />
        {(makers.length > 0 || values.maker) && (
          <MakerPicker makers={makers} value={values.maker} quote={quote} onChange={(maker) => set('maker', maker)} />
        )}
        <p className="col-span-full text-xs text-muted">
          {makers.find(({ id }) => id === values.maker)?.summary} <AboutMakes />
        </p>
      </div>
      {(line.suit ?? Object.keys(values.improvements).length > 0) && <Improvements index={index} form={form} />}
      {((entry.kind === 'weapon' && entry.attaches) || values.host !== null) && (
        <Select
          label="Attached to"
          className="col-span-full"
          placeholder="Nothing"
          hint={firearms.length === 0 ? 'Buy a firearm, then attach it here.' : undefined}
          value={values.host ?? ''}
          options={firearms.map((firearm) => ({ value: firearm.index, label: firearm.name }))}
          onChange={({ target }) => set('host', target.value === '' ? null : Number(target.value))}
        />
      )}
      <div>
        <p className={LABEL}>Where it is</p>
        <Segmented
          label="Where it is"
          className="w-full"
          value={values.status}
          options={STATUSES}
          onChange={(status) => set('status', status)}
        />
        <p className="mt-1.5 text-xs text-muted">{STATUS_NOTES[values.status]}</p>
        {line.suit && <Switch label="Worn" checked={values.worn} onChange={(worn) => set('worn', worn)} />}
      </div>
      <NumberField
        label="Price paid"
        placeholder={formatCredits(offers.change(index, { paid: undefined }).line.price.total)}
        hint="For the whole line, if not the usual price: 0 for a gift or loot. It is listed for your GM."
        value={values.paid ?? undefined}
        error={form.errorOf('paid')}
        onChange={(paid) => set('paid', paid ?? null)}
      />
    </div>
  );
}

export function ItemEditor({ line, onClose }: { line: GearLine; onClose: () => void }): ReactElement {
  const rules = useRules();
  const sheet = useSheet();
  const close = useToldIfGone(line, onClose);
  const entry = findItemEntry(rules, line.id)!;
  return (
    <Dialog
      open
      onOpenChange={close}
      title={entry.name}
      description={
        <>
          {entry.summary} <Citation page={entry.page} />
        </>
      }
      footer={
        <>
          <p className="mr-auto flex flex-wrap items-center gap-x-3">
            <b className="font-display text-base font-semibold">
              <FigureValue figure={PRICE} line={line} />
            </b>
            <span className={sheet.budgets.credits.left < 0 ? 'text-bad' : 'text-muted'}>{creditsLeft(sheet)}</span>
          </p>
          <Button variant="primary" onClick={close}>
            Done
          </Button>
        </>
      }
    >
      <div className="@container space-y-3.5">
        <ItemFigures line={line} />
        <Fields line={line} />
        <ProblemsAt path={['gear', line.index]} />
      </div>
    </Dialog>
  );
}
