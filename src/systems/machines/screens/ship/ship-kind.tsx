import { type ReactElement, use, useMemo } from 'react';
import { ShipDiagram } from '#systems/machines/screens/ship-sheet/ship-diagram.tsx';
import { shipyard } from '#systems/machines/ship/offers.ts';
import { readyMadeShips } from '#systems/machines/ship/ready-made.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { ViewedMachineContext } from '#systems/machines/screens/viewed-machine.ts';
import type { MachineKind } from '#systems/machines/screens/machine-kind.ts';
import { CrewSection } from './crew-section.tsx';
import { FrameSection } from './frame-section.tsx';
import { ShipModuleList } from './module-list.tsx';
import { ShipModuleShop } from './module-shop.tsx';
import { YardContext } from './yard.ts';

function Build(): ReactElement {
  const rules = useRules();
  const character = useCharacter();
  const ship = use(ViewedMachineContext) as ShipSheet;
  const yard = useMemo(() => {
    const index = Number(ship.path[1]);
    return { ship, choices: character.ships![index]!, offers: shipyard(rules, character, index) };
  }, [rules, character, ship]);
  return (
    <YardContext value={yard}>
      <ProblemsAt path={ship.path} boxed />
      <FrameSection />
      {ship.frame && (
        <>
          {/* What gets the focus must not land under the diagram. */}
          <div className="[&_section_*]:scroll-mt-28">
            <ShipDiagram ship={ship} pinned />
            <ShipModuleShop />
            <ShipModuleList />
          </div>
          <CrewSection />
        </>
      )}
    </YardContext>
  );
}

export const shipKind: MachineKind = {
  kind: 'ship',
  list: 'ships',
  icon: 'spaceship',
  about: 'Choose a frame, fill its slots with modules, and fit reactors to power them.',
  readyMade: readyMadeShips,
  Build,
};
