import type { ReactElement } from 'react';
import type { Block, Item } from '#core/blocks.ts';
import { present, pullOut } from '#sheet/model/parts.ts';
import { Blocks, BlockView } from '#sheet/screens/blocks.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { Citation } from '#sheet/screens/citation.tsx';
import { plainTags } from '#sheet/screens/item-row.tsx';
import { byId } from '#systems/machines/blocks.ts';
import { GunFigures, ItemTable, SixTiles } from '#systems/machines/screens/sheet-parts.tsx';
import type { ShipModuleLine, ShipSheet } from '#systems/machines/ship/sheet.ts';
import { JourneyCard } from './journey-card.tsx';
import { RoleMark, sternFirst } from './roles.tsx';
import { ShipDiagram } from './ship-diagram.tsx';

function GunsCard({ block: { title, items = [] } }: { block: Block }): ReactElement {
  return (
    <Card title={title}>
      <ul className="divide-y divide-line/60">
        {items.map((gun) => (
          <li key={gun.id} aria-label={gun.name} className="py-1.5">
            <p className="wrap-anywhere">
              <bdi className="mr-1 font-semibold">{gun.name}</bdi>{' '}
              <span className="text-xs text-muted">{plainTags(gun).join(', ')}</span>
            </p>
            <GunFigures gun={gun} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

function ShipModulesCard({ block, modules }: { block: Block; modules: ShipModuleLine[] }): ReactElement {
  const order = sternFirst(modules).map(({ uid }) => uid);
  const lead = ({ id, name, effects = [] }: Item): ReactElement => (
    <div className="flex items-center gap-2.5">
      <RoleMark role={modules.find(({ uid }) => uid === id)!.role} />
      <p className="flex flex-wrap items-baseline gap-x-2">
        <bdi>{name}</bdi>
        <span className="text-xs font-normal text-muted normal-nums">{effects.join(', ')}</span>
      </p>
    </div>
  );
  return (
    <Card title={block.title} note={block.note}>
      <ItemTable
        head="Module"
        items={present(pullOut(block.items, order)[0])}
        lead={lead}
        className="text-right [&_th+th]:pl-2 [&_td_button]:mx-0 [&_td_button]:px-0 [&_td_button]:text-right"
        cellClass={({ id }) => id === 'targeting' && 'font-semibold'}
      />
    </Card>
  );
}

/** Rules, each under its name. */
function PointsCard({ block: { title, items = [] }, page }: { block: Block; page: number }): ReactElement {
  return (
    <Card title={title} note={<Citation page={page} />}>
      <dl className="divide-y divide-line/60 text-[0.8125rem]">
        {items.map(({ id, name, summary }) => (
          <div key={id} className="py-1.5">
            <dt className="font-semibold">{name}</dt>
            <dd className="text-muted normal-nums">{summary}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

function ReroutingCard({ block: { title, items, notes = [] } }: { block: Block }): ReactElement {
  return (
    <Card title={title} note={<Citation page={37} />} className="col-span-full">
      <ItemTable
        head="System"
        items={items}
        lead={({ name }) => name}
        className="table-fixed text-left text-[0.8125rem] normal-nums [&_th:first-child]:w-1/4 [&_tr]:align-top"
        cellClass={() => 'py-1.5 pr-2'}
      />
      <p className="pt-1 text-xs leading-relaxed text-muted">{notes.join(' ')}</p>
    </Card>
  );
}

export function ShipView({ ship, blocks }: { ship: ShipSheet; blocks: Block[] }): ReactElement {
  if (!ship.frame) return <p className="panel border-dashed p-6 text-center text-muted">This ship has no frame yet.</p>;
  const { headlines, guns, modules, technology, manoeuvres, criticals, rerouting, shield, journeys, ...cards } =
    byId(blocks);
  // The shield shares the hull's card, where its figures need their full names.
  const shielding = shield?.figures?.map((figure) => ({ ...figure, label: figure.value!.name })) ?? [];
  cards.hull = { ...cards.hull!, figures: [...cards.hull!.figures!, ...shielding] };
  return (
    <div className="@container space-y-3">
      <ShipDiagram ship={ship} />
      <SixTiles figures={headlines?.figures} />
      {guns && <GunsCard block={guns} />}
      <Blocks
        blocks={present(Object.values(cards))}
        className="grid grid-cols-[repeat(auto-fit,minmax(min(15rem,100%),1fr))] gap-3"
      />
      {modules?.items?.[0] && <ShipModulesCard block={modules} modules={ship.modules} />}
      {technology && <BlockView block={technology} />}
      <div className="grid gap-3 @2xl:grid-cols-2">
        {manoeuvres && <PointsCard block={manoeuvres} page={31} />}
        {criticals && <PointsCard block={criticals} page={38} />}
        {rerouting && <ReroutingCard block={rerouting} />}
      </div>
      <JourneyCard ship={ship} items={journeys?.items} />
    </div>
  );
}
