import type { ReactElement } from 'react';
import { PickOptions } from '#builder/screens/kit/pick-options.tsx';
import { writing } from '#core/advice/edit.ts';
import { readAt, setGrade } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { gradeName } from '#core/engine/describe/options.ts';
import { signed } from '#core/rules/format.ts';
import { gradeCount } from '#core/rules/lookups.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import type { Item } from '#systems/gear/items.ts';
import { type Make, makersOf } from '#systems/gear/screens/make-pickers.tsx';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import { SOURCES } from '#systems/technology/screens/controls.tsx';
import type { FieldProps } from '#ui/field.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { placeOf } from '#ui/reveal.ts';
import { type Choice, OfferSelect } from './offer-select.tsx';
import { useOptionLock } from './use-quote.ts';
import { change } from './viewed-machine.ts';

// The fields of what a ship or robot has mounted, which is at `path`.

interface ItemProps {
  name: string;
  path: Path;
  className?: string;
}

export function qualityChoice(name: string, path: Path, quality: number): Choice {
  const text = quality === 0 ? 'Ordinary' : signed(quality);
  const label = `Change the quality of ${name} to ${quality === 0 ? 'ordinary' : text}`;
  return { id: quality, name: text, option: writing(label, [...path, 'quality'], quality || undefined) };
}

export function MakeFields({ entry, name, path, className }: ItemProps & { entry: Item['entry'] }): ReactElement {
  const rules = useRules();
  const { quality = 0, maker = '' } = readAt<Make>(useCharacter(), path) ?? {};
  const qualities = rules.tables.quality.map((row) => qualityChoice(name, path, row.quality));
  const makers = [{ id: '', name: 'No brand', summary: '' }, ...makersOf(rules, entry)].map((one) => ({
    id: one.id,
    name: one.name,
    summary: one.summary,
    option: writing(`Change the maker of ${name} to ${one.name}`, [...path, 'maker'], one.id || undefined),
  }));
  return (
    <>
      <OfferSelect label="Quality" value={quality} choices={qualities} className={className} />
      {(makers.length > 1 || maker) && (
        <OfferSelect label="Maker" value={maker} choices={makers} className={className} />
      )}
    </>
  );
}

export function PricePaid({ name, path, className }: ItemProps): ReactElement {
  const place = [...path, 'paid'];
  return (
    <div className={className} title="For all of them, if not the usual price: 0 for a gift" {...placeOf(place)}>
      <NumberField
        label="Price paid"
        placeholder="The usual"
        value={readAt<number>(useCharacter(), place)}
        onChange={(paid) => change(`Change the price paid for ${name}`, place, paid)}
      />
    </div>
  );
}

/** In a ship's row they are `small`, and say whose they are. */
export function GradeAndSource(props: { line: TechnologyLine; path: Path; small?: boolean }): ReactElement {
  const { line, path, small } = props;
  const { id, name, source } = line;
  const entry = useRules().entries.get(id)!;
  const grade = readAt<number>(useCharacter(), [...path, 'grade']) ?? 1;
  const grades = Array.from({ length: gradeCount(entry) }, (_, index): Choice => {
    const text = gradeName(entry, index + 1) ?? '';
    const label = `Change the grade of ${name} to ${text}`;
    return { id: index + 1, name: text, option: { label, recipe: (draft) => setGrade(draft, path, index + 1) } };
  });
  const sources = SOURCES.map(({ value, label, note }) => ({
    id: value,
    name: label,
    summary: note,
    option: writing(
      `Change the source of ${name} to ${value}`,
      [...path, 'source'],
      value === 'new' ? undefined : value,
    ),
  }));
  const field = (label: string): FieldProps & { size?: 'sm' } =>
    small ? { label: `${label} of ${name}`, hideLabel: true, size: 'sm' } : { label };
  return (
    <>
      {grades.length > 1 && <OfferSelect {...field('Grade')} value={grade} choices={grades} />}
      <OfferSelect {...field('Source')} value={source} choices={sources} />
    </>
  );
}

export function LockedOptions({ entry, path }: { entry: Entry; path: Path }): ReactElement {
  return <PickOptions entry={entry} path={path} lockOf={useOptionLock(path)} />;
}
