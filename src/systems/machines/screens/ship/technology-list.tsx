import type { ReactElement } from 'react';
import type { Path } from '#core/character/schema.ts';
import { GradeAndSource, LockedOptions } from '#systems/machines/screens/item-fields.tsx';
import { placeOf } from '#ui/reveal.ts';
import { Price } from '#sheet/screens/price.tsx';
import type { ShipModuleLine } from '#systems/machines/ship/sheet.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import { findEntry } from '#core/rules/rules.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { ActiveSwitch } from '#systems/technology/screens/controls.tsx';
import { OfferDialog } from './offer-dialog.tsx';
import { useYard } from './yard.ts';
import type { ShipQuote } from '#systems/machines/ship/offers.ts';

function TechnologyRow({ line }: { line: TechnologyLine }): ReactElement {
  const { id, name, path, techPoints, price, summary } = line;
  const entry = findEntry(useRules(), id, 'technology')!;
  return (
    <li aria-label={name} className="space-y-1.5 rounded-lg bg-raised px-2.5 py-1.5" {...placeOf(path)}>
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <ActiveSwitch line={line} path={path} />
        <div className="min-w-0 flex-1 basis-48">
          <div className="flex flex-wrap items-baseline gap-x-2.5">
            <h4 className="font-semibold">{name}</h4>
            <span className="text-xs">{techPoints} TP</span>
            <Price price={price} />
          </div>
          <p className="text-xs text-muted">{summary}</p>
        </div>
        <div className="ml-auto flex items-center gap-2">
          <GradeAndSource small line={line} path={path} />
          <RefundButton name={name} path={path} />
        </div>
      </div>
      <LockedOptions entry={entry} path={path} />
    </li>
  );
}

/** What an array holds, or a gun has fitted. */
export function TechnologyList({ line, listPath }: { line: ShipModuleLine; listPath: Path }): ReactElement {
  const { offers } = useYard();
  const { technology, role, path } = line;
  const openFirst = (one: ShipQuote, other: ShipQuote): number =>
    Math.sign(one.locks.length) - Math.sign(other.locks.length);
  return (
    <div className="space-y-1.5" {...placeOf(listPath)}>
      <ul className="space-y-1.5 empty:hidden">
        {technology.map((one) => (
          <TechnologyRow key={one.uid} line={one} />
        ))}
      </ul>
      <OfferDialog
        title={role === 'array' && technology.length > 0 ? 'Add an upgrade' : 'Add technology'}
        offers={() => offers.technology(Number(path.at(-1))).toSorted(openFirst)}
        detail={({ techPoints }) => <p className="text-xs">{techPoints} TP</p>}
      />
    </div>
  );
}
