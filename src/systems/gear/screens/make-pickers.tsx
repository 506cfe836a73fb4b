import type { ReactElement } from 'react';
import type { Gear } from '#systems/gear/schema.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { type Item, makerEffects } from '#systems/gear/items.ts';
import { signed } from '#core/rules/format.ts';
import { entryName } from '#core/rules/lookups.ts';
import { entriesOf, type Rules } from '#core/rules/rules.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Popover } from '#ui/popover.tsx';
import { Select, type SelectOption } from '#ui/select.tsx';

interface PickerProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
  /** On an owned item: what the choice would cost, in place of the factor. */
  quote?: (changes: Partial<Gear>) => { text: string; locked: boolean };
  className?: string;
}

function optionOf(
  value: string | number,
  name: string,
  factor: number,
  quoted?: { text: string; locked: boolean },
): SelectOption {
  const note = quoted?.text ?? (factor === 1 ? '' : `price × ${factor}`);
  return { value, label: note ? `${name} · ${note}` : name, disabled: quoted?.locked };
}

/** What the file has stays in the list, allowed or not, so that the control shows it. */
function withChosen(options: SelectOption[], value: string | number, label: string): SelectOption[] {
  return options.some((option) => option.value === value) ? options : [...options, { value, label }];
}

export function makersOf(rules: Rules, entry: Item['entry']): EntryOf<'maker'>[] {
  return entriesOf(rules, 'maker').filter((maker) => makerEffects(maker, entry));
}

export function QualityPicker({ value, onChange, quote, className }: PickerProps<number>): ReactElement {
  const rules = useRules();
  const options = rules.tables.quality.map(({ quality, priceFactor }) =>
    optionOf(quality, quality === 0 ? 'Ordinary' : signed(quality), priceFactor, quote?.({ quality })),
  );
  return (
    <Select
      label="Quality"
      value={value}
      options={withChosen(options, value, signed(value))}
      onChange={({ target }) => onChange(Number(target.value))}
      className={className}
    />
  );
}

/** No maker is ''. */
export function MakerPicker(props: PickerProps<string> & { makers: EntryOf<'maker'>[] }): ReactElement {
  const rules = useRules();
  const { value, onChange, quote, makers, className } = props;
  const options = [
    optionOf('', 'No brand', 1, quote?.({ maker: undefined })),
    ...makers.map(({ id, name, priceFactor }) => optionOf(id, name, priceFactor, quote?.({ maker: id }))),
  ];
  return (
    <Select
      label="Maker"
      value={value}
      options={withChosen(options, value, entryName(rules, value))}
      onChange={({ target }) => onChange(target.value)}
      className={className}
    />
  );
}

function qualityText(rules: Rules): string {
  const { attack, speed, damage, penetration, protection, requirement } = rules.tables.qualityStep;
  return (
    `Each +5 gives a weapon ${signed(attack)} attack, ${signed(speed)} speed, ${signed(damage)} damage and ${penetration} AT ignored. ` +
    `It gives a suit ${signed(protection)} AT and ${signed(requirement)} requirement, and makes some tools better.`
  );
}

export function AboutMakes(): ReactElement {
  const rules = useRules();
  const topics = [
    { name: 'Quality', note: '', summary: qualityText(rules), page: 40 },
    ...entriesOf(rules, 'maker').map((maker) => ({ ...maker, note: `price × ${maker.priceFactor}` })),
  ];
  return (
    <Popover
      label="Quality and makers"
      className="link min-h-6 text-xs"
      content={() => (
        <dl className="space-y-2.5 text-[0.8125rem]">
          {topics.map(({ name, note, summary, page }) => (
            <div key={name}>
              <dt className="font-semibold">
                {name} <span className="text-xs font-normal text-accent">{note}</span> <Citation page={page} />
              </dt>
              <dd className="text-muted normal-nums">{summary}</dd>
            </div>
          ))}
        </dl>
      )}
    >
      About quality and makers
    </Popover>
  );
}
