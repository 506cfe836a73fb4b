import type { ReactElement } from 'react';
import { useListFilter } from '#builder/screens/kit/list-filter.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { dataOf } from '#systems/technomancy/schema.ts';
import { useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { pathTo } from '#systems/technomancy/stored.ts';
import { heldBy, OPTION_LISTS } from '#systems/technomancy/techniques/held.ts';
import { levelOffer } from '#systems/technomancy/techniques/offers.ts';
import type { Technique } from '#systems/technomancy/techniques/schema.ts';
import { placeOf } from '#ui/reveal.ts';
import { TechniqueCard } from './technique-card.tsx';

export function TechniquesTab(): ReactElement {
  const user = useTechnomancer();
  const { rules, choices } = user;
  const filter = useListFilter('Search techniques');
  const held = new Map(heldBy(rules, choices).map((one) => [one.technique, one]));
  function isShown(technique: Technique): boolean {
    const options = OPTION_LISTS.flatMap((list) => technique[list] ?? []).map(({ name }) => name);
    if (!filter.matches({ ...technique, aliases: [...(technique.aliases ?? []), ...options] })) return false;
    return !filter.onlyOpen || held.has(technique) || levelOffer(user, technique, undefined, 1).locks.length === 0;
  }
  const shown = dataOf(rules).techniques.filter(isShown);
  const withCards = new Set([...held.values()].map(({ path }) => path.at(-1)));
  return (
    <div className="space-y-3" {...placeOf(pathTo('techniques'))}>
      {filter.controls}
      {choices.techniques?.map(
        (_, index) =>
          !withCards.has(index) && (
            <div key={index} {...placeOf(pathTo('techniques', index))}>
              <ProblemsAt path={pathTo('techniques', index)} boxed />
            </div>
          ),
      )}
      {shown.length === 0 && (
        <p className="text-muted">
          {filter.isActive
            ? 'No technique matches. Try fewer words.'
            : 'No technique is open to you now. Free some tech points, or gain a level.'}
        </p>
      )}
      {[...new Set(shown.map(({ group }) => group))].map((group) => (
        <Section key={group} title={group}>
          {shown
            .filter((technique) => technique.group === group)
            .map((technique) => (
              <TechniqueCard key={technique.id} technique={technique} held={held.get(technique)} />
            ))}
        </Section>
      ))}
    </div>
  );
}
