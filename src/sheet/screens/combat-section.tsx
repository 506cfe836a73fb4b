import { BatteryMedium, Brain, Crosshair, Heart, HeartPulse, Layers, Shield, Skull, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Sheet } from '#core/engine/sheet.ts';
import { ArmourCard } from './armour-card.tsx';
import { Masteries } from './masteries.tsx';
import { SituationalCard } from './situational-card.tsx';
import { Tile } from './tile.tsx';
import { WeaponsCard } from './weapons-card.tsx';

// In threes, as a phone shows them: staying alive, fighting, the rest.
const HEADLINES = [
  ['life-points', 'Life', Heart],
  ['death-threshold', 'Death at', Skull],
  ['fatigue', 'Fatigue', BatteryMedium],
  ['attack', 'Attack', Crosshair],
  ['defence', 'Defence', Shield],
  ['initiative', 'Initiative', Zap],
  ['actions', 'Actions', Layers],
  ['physical-resistance', 'Physical res.', HeartPulse],
  ['mental-resistance', 'Mental res.', Brain],
] as const;

export function CombatSection({ sheet }: { sheet: Sheet }): ReactElement {
  const { values } = sheet;
  return (
    <>
      <div className="mt-2.5 grid grid-cols-3 gap-2 @3xl:grid-cols-9 @5xl:gap-3">
        {HEADLINES.map(([id, label, Glyph]) => (
          <Tile
            key={id}
            value={values[id]}
            className="panel"
            label={
              <>
                <Glyph className="size-3.5 text-accent @max-xs:hidden @3xl:@max-5xl:hidden" /> {label}
              </>
            }
          >
            <span className="-mt-1.5 -mb-0.5 block h-3.5">
              <Masteries roll={values[id].roll} />
            </span>
          </Tile>
        ))}
      </div>
      {sheet.weapons.length > 0 && <WeaponsCard weapons={sheet.weapons} />}
      <ArmourCard sheet={sheet} />
      {sheet.situational.length > 0 && <SituationalCard bonuses={sheet.situational} />}
    </>
  );
}
