import { type ReactElement, useMemo } from 'react';
import { Link } from 'wouter';
import { stepLink } from '#ui/links.ts';
import { withId } from '#core/rules/lookups.ts';
import { outlineOf } from '#sheet/model/outline.ts';
import { blocksIn, sectionsFor } from '#sheet/model/parts.ts';
import { ItemRow } from '#sheet/screens/item-row.tsx';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Section } from '#builder/screens/kit/section.tsx';

/** What optional modules add to the sheet's gear, each in the block of its own id. */
export function ModuleGear(): ReactElement[] {
  const [rules, character, sheet] = [useRules(), useCharacter(), useSheet()];
  const sections = useMemo(
    () => (sheet.modules.length > 0 ? sectionsFor('screen', outlineOf(rules, character, sheet).sections) : []),
    [rules, character, sheet],
  );
  return sheet.modules.flatMap(({ id, name }) => {
    const block = withId(blocksIn(sections, 'gear'), id);
    if (!block) return [];
    const link = (
      <Link href={stepLink(character.id, id)} className="link">
        Change these on the {name} step
      </Link>
    );
    return (
      <Section key={id} title={block.title} note={link}>
        <ul className="panel divide-y divide-line/60 px-3.5 py-1">
          {block.items?.map((item) => (
            <ItemRow key={item.id} item={item} />
          ))}
        </ul>
      </Section>
    );
  });
}
