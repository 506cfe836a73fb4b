import type { ReactElement, ReactNode } from 'react';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { UnknownPicks } from '#builder/screens/kit/unknown-picks.tsx';
import { appending, type Edit, type Recipe } from '#core/advice/edit.ts';
import { writeAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { formatNumber } from '#core/rules/format.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { entriesOf } from '#core/rules/rules.ts';
import type { Entry } from '#core/rules/schema/entries.ts';
import { edit } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Description } from '#sheet/screens/description.tsx';
import { Price } from '#sheet/screens/price.tsx';
import { findItemEntry } from '#systems/gear/items.ts';
import type { GearLine } from '#systems/gear/lines.ts';
import { useRobot } from '#systems/machines/screens/viewed-machine.ts';
import { fits } from '#systems/technology/fittings.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import { ActiveSwitch } from '#systems/technology/screens/controls.tsx';
import { makeRoom } from '#systems/machines/robot/mounting.ts';
import { GradeAndSource, LockedOptions, MakeFields, PricePaid } from '#systems/machines/screens/item-fields.tsx';
import { OfferSelect } from '#systems/machines/screens/offer-select.tsx';
import { useQuote } from '#systems/machines/screens/use-quote.ts';
import { placeOf } from '#ui/reveal.ts';
import { Stepper } from '#ui/stepper.tsx';
import { useLimitNotice } from '#ui/use-limit-notice.tsx';

const FIELDS = 'grid grid-cols-[repeat(auto-fill,minmax(min(9.5rem,100%),1fr))] gap-2';

interface EntrySelectProps {
  label: string;
  hint?: string;
  entries: Entry[];
  optionOf: (entry: Entry) => Edit;
}

export function EntrySelect({ entries, optionOf, ...field }: EntrySelectProps): ReactElement {
  const choices = entries.map((entry) => ({
    id: entry.id,
    name: entry.name,
    summary: entry.summary,
    group: titleOf(entry.kind === 'weapon' ? entry.category : entry.kind),
    option: optionOf(entry),
  }));
  return <OfferSelect {...field} choices={choices} className="max-w-md" />;
}

/** Each takes a mount of its own, which comes with it. */
function Quantity({ line, path }: { line: GearLine; path: Path }): ReactElement {
  const rules = useRules();
  const quote = useQuote();
  const { robot } = useRobot();
  const { onLimit, notice } = useLimitNotice();
  const { name, kind, quantity, weapon } = line;
  const having =
    (count: number): Recipe =>
    (draft) => {
      writeAt(draft, [...path, 'quantity'], count === 1 ? undefined : count);
      makeRoom(rules, draft, robot, kind === 'weapon' ? 'weapon' : 'device', count - quantity);
    };
  const lock =
    weapon?.category === 'firearm'
      ? 'Each gun has its own clip and faults, so mount another below.'
      : quote(having(quantity + 1)).locks[0]?.message;
  return (
    <div className="space-y-1.5" {...placeOf([...path, 'quantity'])}>
      <p className="text-xs font-medium text-muted">Quantity</p>
      <Stepper
        label={`Quantity of ${name}`}
        value={quantity}
        min={1}
        max={lock ? quantity : undefined}
        maxReason={lock}
        onLimit={onLimit}
        onChange={(count) => edit(`Change the quantity of ${name}`, having(count), { merge: path.join() })}
      />
      {notice}
    </div>
  );
}

function Heading(props: { line: GearLine | TechnologyLine; path: Path; children?: ReactNode }): ReactElement {
  const { line, path, children } = props;
  return (
    <div>
      <div className="flex items-center gap-2">
        <h3 className="min-w-0 flex-1 font-semibold">{line.name}</h3>
        {children}
        <Price price={line.price} />
        <RefundButton name={line.name} path={path} />
      </div>
      <Description summary={line.summary} effects={line.effects} />
    </div>
  );
}

export function MountedTechnology({ line, className }: { line: TechnologyLine; className: string }): ReactElement {
  const rules = useRules();
  const { name } = line;
  const path = useRobot().at(...line.path);
  const entry = rules.entries.get(line.id)!;
  return (
    <div role="group" aria-label={name} className={`space-y-2 ${className}`} {...placeOf(path)}>
      <Heading line={line} path={path}>
        <ActiveSwitch line={line} path={path} />
      </Heading>
      <div className={FIELDS}>
        <GradeAndSource line={line} path={path} />
        <PricePaid name={name} path={path} />
      </div>
      <LockedOptions entry={entry} path={path} />
      <ProblemsAt path={path} />
    </div>
  );
}

export function MountedItem({ line }: { line: GearLine }): ReactElement {
  const rules = useRules();
  const { at } = useRobot();
  const { name, index, weapon } = line;
  const path = at('gear', index);
  const entry = findItemEntry(rules, line.id)!;
  const technology = entriesOf(rules, 'technology').filter((one) => fits(one, entry));
  return (
    <div role="group" aria-label={name} className="panel space-y-2 p-3" {...placeOf(path)}>
      <Heading line={line} path={path}>
        {weapon?.damage && <span className="text-xs text-accent">Damage {formatNumber(weapon.damage.total)}</span>}
      </Heading>
      <div className={FIELDS}>
        <MakeFields entry={entry} name={name} path={path} />
        <Quantity line={line} path={path} />
        <PricePaid name={name} path={path} />
        {technology.length > 0 && (
          <EntrySelect
            label="Fit technology"
            entries={technology}
            optionOf={(one) => appending(`Fit ${one.name}`, [...path, 'technology'], { id: one.id })}
          />
        )}
      </div>
      <ProblemsAt path={path} />
      {line.technology.map((one) => (
        <MountedTechnology key={one.uid} line={one} className="border-l-2 border-accent/40 pl-3" />
      ))}
      <UnknownPicks listPath={[...path, 'technology']} />
    </div>
  );
}
