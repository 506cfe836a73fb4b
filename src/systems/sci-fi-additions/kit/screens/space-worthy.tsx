import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { toggleAt } from '#core/character/edits.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { stepLink } from '#ui/links.ts';
import { placeOf } from '#ui/reveal.ts';
import { Section } from '#builder/screens/kit/section.tsx';
import { entryName } from '#core/rules/lookups.ts';
import { edit, useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Switch } from '#ui/switch.tsx';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { choicesOf, pathTo } from '#systems/sci-fi-additions/stored.ts';
import { ballisticsOf } from '#systems/sci-fi-additions/exposure/guns.ts';

export function SpaceWorthy(): ReactElement {
  const [rules, character] = [useRules(), useCharacter()];
  const { spaceWorthy = [] } = choicesOf(character);
  const path = pathTo('spaceWorthy');
  const guns = useSheet().gear.filter(({ id, status }) => status !== 'gone' && ballisticsOf(rules, id));
  return (
    <Section title="Space-worthy guns" note={<Citation rulings={['S9', 'S46']} />}>
      <div className="panel space-y-1 p-3.5" {...placeOf(path)}>
        <p className="text-muted">
          If your GM uses the heat rule, a ballistic gun without this tag warps after{' '}
          {dataOf(rules).exposure.guns.warpAfter} rounds of fire in a vacuum.{' '}
          {guns.length === 0 && (
            <>
              You have no such gun.{' '}
              <Link href={stepLink(character.id, 'gear')} className="link">
                Buy one on the Gear step
              </Link>
              .
            </>
          )}
        </p>
        <div className="flex flex-wrap gap-x-6 empty:hidden">
          {[...new Set(guns.map(({ id }) => id))].map((id) => (
            <Switch
              key={id}
              label={entryName(rules, id)}
              checked={spaceWorthy.includes(id)}
              onChange={(isOn) =>
                edit(`${isOn ? 'Tag' : 'Untag'} ${entryName(rules, id)} as space-worthy`, (draft) =>
                  toggleAt(draft, path, id),
                )
              }
            />
          ))}
        </div>
      </div>
    </Section>
  );
}
