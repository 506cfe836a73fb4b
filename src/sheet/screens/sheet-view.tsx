import type { ReactElement, ReactNode } from 'react';
import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { BodySection } from './body-section.tsx';
import { CombatSection } from './combat-section.tsx';
import { GearSection } from './gear-section.tsx';
import { MachinesSection } from '#systems/machines/screens/machines-section.tsx';
import { ModuleSection } from './module-section.tsx';
import { PointsSection } from './points-section.tsx';
import { Sections } from './sections.tsx';
import { SheetHeader } from './sheet-header.tsx';
import { SkillsSection } from './skills-section.tsx';
import { StorySection, storyOf } from './story-section.tsx';
import { TraitsSection } from './traits-section.tsx';
import './print.css';

interface SheetViewProps {
  character: Character;
  sheet: Sheet;
  /** Under the header: what the screen has to say about this character, such as its problems. */
  children?: ReactNode;
  /** A button for the header. */
  action?: ReactNode;
  /** In place of the header's verdict and campaign, where those are only the file's word. */
  verdict?: ReactNode;
}

/** A whole character, to read. It knows only its props, so it can show one that is not open, or not ours to edit. */
export function SheetView({ character, sheet, children, action, verdict }: SheetViewProps): ReactElement {
  const story = storyOf(character);
  const hasGear = sheet.gear.length + sheet.technology.length > 0 || sheet.modules.some(({ gear }) => gear.length > 0);
  const machines = <MachinesSection character={character} sheet={sheet} />;
  const sections = [
    { title: 'Combat', content: <CombatSection sheet={sheet} /> },
    { title: 'Body', content: <BodySection sheet={sheet} /> },
    { title: 'Skills', content: <SkillsSection sheet={sheet} /> },
    { title: 'Traits', content: sheet.traits.length > 0 && <TraitsSection sheet={sheet} /> },
    { title: 'Gear', content: hasGear && <GearSection sheet={sheet} modules={sheet.modules} /> },
    ...sheet.modules.map((module) => ({
      title: module.name,
      content: module.sections.length > 0 && <ModuleSection module={module} />,
    })),
    { title: 'Hangar', content: sheet.machines.length > 0 && machines },
    { title: 'Points', content: <PointsSection sheet={sheet} /> },
    { title: 'Story', content: story.length > 0 && <StorySection story={story} /> },
  ];
  return (
    <article className="printed-sheet @container space-y-3 wrap-break-word">
      <SheetHeader character={character} sheet={sheet} action={action} verdict={verdict} />
      {children}
      {sheet.standalone ? (
        <div className="pt-3">
          <h2 className={sheet.machines.length > 0 ? 'sr-only' : 'text-muted'}>
            {sheet.machines.length > 0 ? 'Ships and robots' : 'There is no ship or robot here yet.'}
          </h2>
          {machines}
        </div>
      ) : (
        <Sections sections={sections.filter(({ content }) => content)} />
      )}
    </article>
  );
}
