import { type ReactElement, useMemo } from 'react';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { formatNumber } from '#core/rules/format.ts';
import { useCharacter } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { CrewPicker } from '#systems/machines/screens/crew-picker.tsx';
import { ShipDiagram } from '#systems/machines/screens/ship-sheet/ship-diagram.tsx';
import { shipyard } from '#systems/machines/ship/offers.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { CountField } from './count-field.tsx';
import { FrameSection } from './frame-section.tsx';
import { ShipModuleList } from './module-list.tsx';
import { ShipModuleShop } from './module-shop.tsx';
import { useYard, YardContext } from './yard.ts';

function CrewSection(): ReactElement {
  const { path, lifeSupport, quarters, stations } = useYard().ship;
  return (
    <Section title="Crew" note="The ship’s Defence and initiative cannot be higher than its pilot’s Piloting.">
      <div className="panel space-y-3 p-3.5">
        <CrewPicker label="Pilot" path={[...path, 'pilot']} place="shipPilot" />
        <ProblemsAt path={[...path, 'pilot']} deep />
        <CrewPicker label="Engineer" path={[...path, 'engineer']} place="engineer" ifEmpty="The pilot" />
        {stations.some(({ role }) => role === 'arrays') && (
          <CrewPicker label="At the arrays" path={[...path, 'operator']} place="arrays" ifEmpty="The pilot" />
        )}
        <CountField
          label="People aboard"
          path={[...path, 'crew']}
          usual={1}
          note={`Life support for ${formatNumber(lifeSupport.total)}, quarters for ${formatNumber(quarters.total)}`}
        />
        <ProblemsAt path={[...path, 'crew']} />
      </div>
    </Section>
  );
}

export function ShipBuild({ ship }: { ship: ShipSheet }): ReactElement {
  const rules = useRules();
  const character = useCharacter();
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
