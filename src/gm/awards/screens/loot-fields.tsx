import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { isBanned } from '#core/rules/campaign.ts';
import { signed } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import { entriesOf, type Rules } from '#core/rules/rules.ts';
import { isArchaic, wareGroup } from '#systems/gear/archaic.ts';
import { isForSale } from '#systems/gear/items.ts';
import { type Loot, type LootItem, MOST_LOOT } from '#systems/gear/loot.ts';
import { IconButton } from '#ui/icon-button.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Select } from '#ui/select.tsx';

const MOST_OF_ONE = 9999;

interface ItemRowsProps {
  rules: Rules;
  items: LootItem[];
  onChange: (items: LootItem[]) => void;
  /** A further control for each row. */
  more?: (item: LootItem, change: (fields: Partial<LootItem>) => void) => ReactNode;
}

/** Items of the book or of homebrew, each with its quantity and quality. */
export function ItemRows({ rules, items, onChange, more }: ItemRowsProps): ReactElement {
  const wares = entriesOf(rules, 'equipment', 'weapon', 'armour')
    .filter((one) => isForSale(one) && !isBanned(rules, one.id))
    .toSorted((a, b) => Number(isArchaic(a)) - Number(isArchaic(b)))
    .map((one) => ({ value: one.id, label: one.name, group: wareGroup(one) }));
  const qualities = rules.tables.quality.map(({ quality }) => quality);
  const isFull = items.length >= MOST_LOOT;
  return (
    <div className="@container space-y-2">
      {items.map((item, index) => {
        const [name, { quality = 0 }] = [entryName(rules, item.id), item];
        const change = (fields: Partial<LootItem>): void => onChange(items.with(index, { ...item, ...fields }));
        return (
          <div
            key={index}
            role="group"
            aria-label={name}
            className="flex flex-wrap items-end gap-2 rounded-lg bg-raised/60 px-2.5 py-2"
          >
            <p className="min-w-0 grow basis-3/4 self-center font-semibold wrap-break-word @xl:basis-0">{name}</p>
            <IconButton
              label={`Remove ${name}`}
              className="@xl:order-last"
              onClick={() => onChange(items.toSpliced(index, 1))}
            >
              <Trash2 />
            </IconButton>
            <NumberField
              label="How many"
              placeholder="1"
              className="w-18"
              max={MOST_OF_ONE}
              value={item.quantity}
              onChange={(quantity) => change({ quantity: quantity || undefined })}
            />
            <Select
              label="Quality"
              className="w-28 @max-xl:grow"
              options={[...new Set([...qualities, quality])].map((value) => ({
                value,
                label: value ? signed(value) : 'Ordinary',
              }))}
              value={quality}
              onChange={({ target }) => change({ quality: Number(target.value) || undefined })}
            />
            {more?.(item, change)}
          </div>
        );
      })}
      <Select
        label="Add an item"
        placeholder={isFull ? `${MOST_LOOT} is the most` : 'Choose one'}
        disabled={isFull}
        options={wares}
        value=""
        onChange={({ target }) => onChange([...items, { id: target.value }])}
      />
    </div>
  );
}

export function LootFields(props: { rules: Rules; loot?: Loot; onChange: (loot: Loot) => void }): ReactElement {
  const { rules, loot = {}, onChange } = props;
  return (
    <div className="space-y-3">
      <NumberField
        label="Credits"
        placeholder="0"
        className="max-w-40"
        value={loot.credits}
        onChange={(credits) => onChange({ ...loot, credits })}
      />
      <ItemRows rules={rules} items={loot.items ?? []} onChange={(items) => onChange({ ...loot, items })} />
    </div>
  );
}
