import type { ReactElement } from 'react';
import type { ModuleSheet } from '#core/engine/optional/sheet.ts';
import type { Sheet, Stats } from '#core/engine/sheet.ts';
import type { GearLine, Suit } from '#systems/gear/lines.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Badge } from '#ui/badge.tsx';
import { Citation } from './citation.tsx';
import { Explained } from './explained.tsx';
import { Card } from './card.tsx';
import { Description } from './description.tsx';
import { Price } from './price.tsx';
import { TechnologyItem } from './technology-item.tsx';

const GROUPS: Record<string, (line: GearLine) => boolean> = {
  'Weapons carried': ({ status, kind }) => status === 'carried' && kind === 'weapon',
  'Armour and equipment': ({ status, kind }) => status === 'carried' && kind !== 'weapon',
  Stored: ({ status }) => status === 'stored',
  'No longer owned': ({ status }) => status === 'gone',
};

/** A spare suit's figures. The worn one's are under Combat. */
function SpareSuit({ suit, types }: { suit: Suit; types: Sheet['armour'] }): ReactElement {
  const figures = [
    ...types.map(({ id, name }) => ({ name, value: suit.protection[id] })),
    { name: suit.requirement.name, value: suit.requirement },
  ];
  return (
    <p className="mt-1 flex flex-wrap gap-x-2 text-xs">
      {figures.map(
        ({ name, value }) =>
          value && (
            <span key={name} className="font-semibold">
              <span className="font-normal text-muted">{name}</span> <Explained value={value} of={suit.name} />
            </span>
          ),
      )}
    </p>
  );
}

function GearItem({ line, types }: { line: GearLine; types: Sheet['armour'] }): ReactElement {
  const { name, quantity, worn, mountedOn, page, price, summary, effects, suit, technology } = line;
  return (
    <li className="py-2">
      <div className="flex items-baseline gap-3">
        <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 gap-y-0.5">
          <h4 className="min-w-0 font-semibold">
            {name} {quantity !== 1 && <span className="font-normal text-muted">×&nbsp;{formatNumber(quantity)}</span>}
          </h4>
          {worn && <Badge tone="accent">Worn</Badge>}
          {mountedOn && <span className="min-w-0 text-xs text-muted">fitted to {mountedOn}</span>}
          <Citation page={page} />
        </div>
        <Price price={price} />
      </div>
      <Description summary={summary} effects={effects} />
      {suit && !worn && <SpareSuit suit={suit} types={types} />}
      {technology.length > 0 && (
        <ul
          aria-label={`Technology on ${name}`}
          className="mt-2 border-l-2 border-accent/40 pl-3 text-[0.8125rem] *:py-1"
        >
          {technology.map((fitted, index) => (
            <TechnologyItem key={index} line={fitted} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** What an optional module has made. */
export function ModuleItem({ item }: { item: ModuleSheet['gear'][number] }): ReactElement {
  return (
    <li className="py-2">
      <div className="flex items-baseline gap-3">
        <p className="min-w-0 flex-1 font-semibold">{item.name}</p>
        <Price price={item.price} />
      </div>
      <Description summary={item.summary} effects={item.effects} />
    </li>
  );
}

export function GearSection({ sheet, modules = [] }: { sheet: Stats; modules?: ModuleSheet[] }): ReactElement {
  const groups = Object.entries(GROUPS).map(([title, belongs]) => ({
    title,
    items: sheet.gear.filter(belongs).map((line) => <GearItem key={line.index} line={line} types={sheet.armour} />),
  }));
  const personal = sheet.technology.map((line, index) => <TechnologyItem key={index} line={line} />);
  const made = modules.map(({ name, gear }) => ({
    title: `From ${name}`,
    items: gear.map((item, index) => <ModuleItem key={index} item={item} />),
  }));
  const cards = groups.toSpliced(2, 0, ...made, { title: 'Personal technology', items: personal });
  return (
    <div className="gap-3 space-y-3 @2xl:columns-2 @6xl:columns-3">
      {cards
        .filter(({ items }) => items.length > 0)
        .map(({ title, items }) => (
          <Card key={title} title={title} className="break-inside-avoid">
            <ul className="-my-1 divide-y divide-line/60">{items}</ul>
          </Card>
        ))}
    </div>
  );
}
