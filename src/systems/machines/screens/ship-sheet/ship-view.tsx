import type { ReactElement } from 'react';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { Card } from '#sheet/screens/card.tsx';
import { ItemRow } from '#sheet/screens/item-row.tsx';
import { itemFor } from '#sheet/model/parts.ts';
import { technologyItem } from '#systems/technology/blocks.ts';
import { Tile } from '#sheet/screens/tile.tsx';
import { GunFigures } from './gun-figures.tsx';
import { JourneyCard } from './journey-card.tsx';
import { ModulesCard } from './modules-card.tsx';
import { ShipDiagram } from './ship-diagram.tsx';
import { ShipFacts } from './ship-facts.tsx';
import { Tactics } from './tactics.tsx';

const HEADLINES = [
  ['life', 'Life'],
  ['armour', 'AT'],
  ['resistance', 'Physical res.'],
  ['defence', 'Defence'],
  ['initiative', 'Initiative'],
  ['ramming', 'Ramming'],
] as const;

/** A ship's sheet. It reads no open character, so links and reviews can show it. */
export function ShipView({ ship }: { ship: ShipSheet }): ReactElement {
  const { frame, guns, modules } = ship;
  if (!frame) return <p className="panel border-dashed p-6 text-center text-muted">This ship has no frame yet.</p>;
  const technology = modules.flatMap((module) => module.technology);
  return (
    <div className="@container space-y-3">
      <ShipDiagram ship={ship} />
      <div className="grid grid-cols-3 gap-2 @2xl:grid-cols-6">
        {HEADLINES.map(([id, label]) => (
          <Tile key={id} value={ship[id]} label={label} className="panel" />
        ))}
      </div>
      {guns.length > 0 && (
        <Card title="Guns">
          <ul className="divide-y divide-line/60">
            {guns.map((gun) => (
              <li key={gun.path.join()} aria-label={gun.name} className="py-1.5">
                <p className="wrap-anywhere">
                  <bdi className="mr-1 font-semibold">{gun.name}</bdi>{' '}
                  <span className="text-xs text-muted">fired by {gun.gunner ?? 'nobody'}</span>
                </p>
                <GunFigures gun={gun} />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <ShipFacts ship={ship} />
      {modules.length > 0 && <ModulesCard ship={ship} />}
      {technology.length > 0 && (
        <Card title="Technology aboard">
          <ul className="divide-y divide-line/60">
            {technology.map((line) => (
              <ItemRow key={line.path.join()} item={itemFor('screen', technologyItem(line))} />
            ))}
          </ul>
        </Card>
      )}
      <Tactics ship={ship} />
      <JourneyCard ship={ship} />
    </div>
  );
}
