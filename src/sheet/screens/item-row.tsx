import { Fragment, type ReactElement } from 'react';
import type { Item, Tag } from '#core/blocks.ts';
import { formatNumber } from '#core/rules/format.ts';
import { Badge } from '#ui/badge.tsx';
import { Citation } from './citation.tsx';
import { Description } from './description.tsx';
import { InlineFigures } from './figure.tsx';
import { Price } from './price.tsx';
import { Term } from './term.tsx';

/** The tags that have a tone. */
export function Badges({ tags = [], className }: { tags?: Tag[]; className?: string }): ReactElement[] {
  return tags
    .filter(({ tone }) => tone)
    .map(({ text, tone }) => (
      <Badge key={text} tone={tone} className={className}>
        {text}
      </Badge>
    ));
}

export function plainTags({ tags = [] }: Item): string[] {
  return tags.filter(({ tone }) => !tone).map(({ text }) => text);
}

export function ItemName({ item: { name, detail, quantity = 1 } }: { item: Item }): ReactElement {
  return (
    <>
      {name}
      {detail && <span className="ml-1 font-medium text-accent"> {detail}</span>}
      {quantity !== 1 && <span className="font-normal text-muted"> ×&nbsp;{formatNumber(quantity)}</span>}
    </>
  );
}

/** `fitted` are the items that may be `within` this one. */
export function ItemRow({ item, fitted = [] }: { item: Item; fitted?: Item[] }): ReactElement {
  const { id, name, tags, costs = [], page, rulings, price, summary, effects, figures = [], notes = [] } = item;
  const Name = item.within ? 'p' : 'h4';
  const inner = fitted.filter(({ within }) => within === id);
  const asides = [
    ...costs.map((cost) => (
      <>
        {cost.text} {cost.isTerm ? <Term id={cost.id}>{cost.label}</Term> : cost.label}
      </>
    )),
    ...plainTags(item),
  ];
  return (
    <li className="py-2">
      <div className="flex items-baseline gap-3">
        <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 gap-y-0.5">
          <Name className="min-w-0 font-semibold">
            <ItemName item={item} />
          </Name>
          <Badges tags={tags} />
          {asides.length > 0 && (
            <span className="min-w-0 text-xs text-muted">
              {asides.map((aside, index) => (
                <Fragment key={index}>
                  {index > 0 && ', '}
                  {aside}
                </Fragment>
              ))}
            </span>
          )}
          <Citation page={page} rulings={rulings} />
        </div>
        {price && <Price price={price} />}
      </div>
      {/* Effects are shown only while they count. */}
      <Description summary={summary ?? ''} effects={[...((item.idle !== 'off' && effects) || []), ...notes]} />
      {figures.length > 0 && (
        <p className="mt-1 flex flex-wrap gap-x-2 text-xs">
          <InlineFigures figures={figures} of={name} />
        </p>
      )}
      {inner.length > 0 && (
        <ul
          aria-label={`Technology on ${name}`}
          className="mt-2 border-l-2 border-accent/40 pl-3 text-[0.8125rem] *:py-1"
        >
          {inner.map((one) => (
            <ItemRow key={one.id} item={one} />
          ))}
        </ul>
      )}
    </li>
  );
}
