import type { ReactElement } from 'react';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { isArmoured, sidesOf } from '#systems/machines/robot/sides.ts';
import type { Stats } from '#core/engine/sheet.ts';
import { ArmourCard } from '#sheet/screens/armour-card.tsx';
import { GearSection } from '#sheet/screens/gear-section.tsx';
import { Masteries } from '#sheet/screens/masteries.tsx';
import { CharacteristicTile } from '#sheet/screens/sheet-header.tsx';
import { SituationalCard } from '#sheet/screens/situational-card.tsx';
import { Tile } from '#sheet/screens/tile.tsx';
import { WeaponsCard } from '#sheet/screens/weapons-card.tsx';
import { RobotCards } from './robot-cards.tsx';

const TILES = [
  ['attack', 'Attack'],
  ['defence', 'Defence'],
  ['initiative', 'Initiative'],
  ['life-points', 'Life'],
  ['actions', 'Actions'],
  ['physical-resistance', 'Physical res.'],
] as const;

function Fighting({ title, stats: { values, weapons } }: { title: string; stats: Stats }): ReactElement {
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
      <WeaponsCard weapons={weapons} />
    </div>
  );
}

/** A robot's stat block. */
export function RobotView({ robot }: { robot: RobotSheet }): ReactElement {
  const { stats, characteristics } = robot;
  return (
    <div className="space-y-3">
      <div
        role="group"
        aria-label="Characteristics"
        className="panel grid grid-cols-4 gap-1.5 p-2 @2xl:auto-cols-fr @2xl:grid-flow-col @2xl:grid-cols-none"
      >
        {characteristics.map((value) => (
          <CharacteristicTile key={value.id} value={value} />
        ))}
      </div>
      {sidesOf(robot).map((side) => (
        <Fighting key={side.title} {...side} />
      ))}
      {(isArmoured(robot) || stats.shield) && <ArmourCard sheet={stats} />}
      {stats.situational.length > 0 && <SituationalCard bonuses={stats.situational} />}
      <RobotCards robot={robot} />
      <GearSection sheet={stats} />
    </div>
  );
}
