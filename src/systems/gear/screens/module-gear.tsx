import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { stepLink } from '#ui/links.ts';
import { ItemRow } from '#sheet/screens/item-row.tsx';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { Section } from '#builder/screens/kit/section.tsx';

export function ModuleGear(): ReactElement[] {
  const character = useCharacter();
  return useSheet()
    .modules.filter(({ gear }) => gear.length > 0)
    .map(({ id, name, gear }) => (
      <Section
        key={id}
        title={`From ${name}`}
        note={
          <Link href={stepLink(character.id, id)} className="link">
            Change these on the {name} step
          </Link>
        }
      >
        <ul className="panel divide-y divide-line/60 px-3.5 py-1">
          {gear.map((item, index) => (
            <ItemRow key={index} item={{ ...item, id: item.path.join('/') }} />
          ))}
        </ul>
      </Section>
    ));
}
