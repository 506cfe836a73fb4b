import type { ReactElement } from 'react';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { isArmoured, sidesOf } from '#systems/machines/robot/sides.ts';
import type { Stats } from '#core/engine/sheet.ts';
import { characteristicsBlock, situationalBlock } from '#sheet/model/person.ts';
import { armourBlock, itemsBlock } from '#systems/gear/blocks.ts';
import { weaponsBlock } from '#systems/gear/weapon-blocks.ts';
import { blocksFor } from '#sheet/model/parts.ts';
import { Blocks, Defences } from '#sheet/screens/blocks.tsx';
import { Masteries } from '#sheet/screens/masteries.tsx';
import { Tile } from '#sheet/screens/tile.tsx';
import { CharacteristicTile } from '#sheet/screens/tiles.tsx';
import { shieldBlock, technologyBlock } from '#systems/technology/blocks.ts';
import { RobotCards } from './robot-cards.tsx';

const TILES = [
  ['attack', 'Attack'],
  ['defence', 'Defence'],
  ['initiative', 'Initiative'],
  ['life-points', 'Life'],
  ['actions', 'Actions'],
  ['physical-resistance', 'Physical res.'],
] as const;

function Fighting({ title, stats }: { title: string; stats: Stats }): ReactElement {
  const { values } = stats;
  return (
    <div role="group" aria-label={title} className="space-y-2">
      <p className="eyebrow pt-1 text-accent">{title}</p>
      <div className="grid grid-cols-3 gap-2 @2xl:grid-cols-6">
        {TILES.map(([id, label]) => (
          <Tile key={id} value={values[id]} label={label} className="panel">
            <Masteries roll={values[id].roll} />
          </Tile>
        ))}
      </div>
      <Blocks blocks={blocksFor('screen', [weaponsBlock(stats)])} />
    </div>
  );
}

/** A robot's stat block. */
export function RobotView({ robot }: { robot: RobotSheet }): ReactElement {
  const { stats, characteristics } = robot;
  const [armour, shield] = blocksFor('screen', [armourBlock(stats), shieldBlock(stats.shield)]);
  return (
    <div className="space-y-3">
      <div
        role="group"
        aria-label="Characteristics"
        className="panel grid grid-cols-4 gap-1.5 p-2 @2xl:auto-cols-fr @2xl:grid-flow-col @2xl:grid-cols-none"
      >
        {characteristicsBlock(characteristics).figures?.map((figure) => (
          <CharacteristicTile key={figure.id} figure={figure} />
        ))}
      </div>
      {sidesOf(robot).map((side) => (
        <Fighting key={side.title} {...side} />
      ))}
      {(isArmoured(robot) || stats.shield) && <Defences armour={armour} shield={shield} />}
      <Blocks blocks={blocksFor('screen', [situationalBlock(stats)])} />
      <RobotCards robot={robot} />
      <Blocks blocks={blocksFor('screen', [itemsBlock(stats), technologyBlock(stats)])} />
    </div>
  );
}
