import type { ReactElement } from 'react';
import type { Block } from '#core/blocks.ts';
import { present } from '#sheet/model/parts.ts';
import { Blocks, BlockView } from '#sheet/screens/blocks.tsx';
import { byId } from '#systems/machines/blocks.ts';
import { SixTiles } from '#systems/machines/screens/sheet-parts.tsx';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { JourneyCard } from './journey-card.tsx';
import { GunsCard, ShipModulesCard, PointsCard, ReroutingCard } from './ship-cards.tsx';
import { ShipDiagram } from './ship-diagram.tsx';

export function ShipView({ ship, blocks }: { ship: ShipSheet; blocks: Block[] }): ReactElement {
  if (!ship.frame) return <p className="panel border-dashed p-6 text-center text-muted">This ship has no frame yet.</p>;
  const { headlines, guns, modules, technology, manoeuvres, criticals, rerouting, shield, ...cards } = byId(blocks);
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
      <JourneyCard ship={ship} />
    </div>
  );
}
