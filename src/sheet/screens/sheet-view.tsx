import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Section } from '#core/blocks.ts';
import type { Character } from '#core/character/schema.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { type Outline, outlineOf } from '#sheet/model/outline.ts';
import { sectionsFor } from '#sheet/model/parts.ts';
import { SHEET_LAYOUTS } from '#systems/screens/registry.ts';
import { type LayoutProps, LAYOUTS, PlainLayout } from './layouts.tsx';
import { Sections } from './sections.tsx';
import { SheetHeader } from './sheet-header.tsx';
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

function SectionView({ section, outline }: LayoutProps): ReactElement {
  const { id, layout = id } = section;
  const Layout = LAYOUTS[layout] ?? SHEET_LAYOUTS[layout] ?? PlainLayout;
  return <Layout section={section} outline={outline} />;
}

function tabsOf(outline: Outline): { title: string; content: ReactNode }[] {
  const sections = sectionsFor('screen', outline.sections).filter(({ blocks }) => blocks.length > 0);
  const titleOf = ({ tab, title }: Section): string => tab ?? title;
  return [...new Set(sections.map(titleOf))].map((title) => {
    const members = sections.filter((section) => titleOf(section) === title);
    const views = members.map((section) => <SectionView key={section.id} section={section} outline={outline} />);
    return { title, content: members[0]!.tab ? <div className="space-y-8">{views}</div> : views };
  });
}

/** A whole character, to read. It knows only its props, so it can show one that is not open, or not ours to edit. */
export function SheetView({ character, sheet, children, action, verdict }: SheetViewProps): ReactElement {
  const rules = useRules();
  const outline = useMemo(() => outlineOf(rules, character, sheet), [rules, character, sheet]);
  const tabs = tabsOf(outline);
  const { standalone } = sheet;
  return (
    <article className="printed-sheet @container space-y-3 wrap-break-word">
      <SheetHeader outline={outline} action={action} verdict={verdict} />
      {children}
      {standalone ? (
        <div className="pt-3">
          <h2 className={tabs[0] ? 'sr-only' : 'text-muted'}>{tabs[0] ? standalone.contents : standalone.empty}</h2>
          {tabs[0]?.content}
        </div>
      ) : (
        <Sections sections={tabs} />
      )}
    </article>
  );
}
