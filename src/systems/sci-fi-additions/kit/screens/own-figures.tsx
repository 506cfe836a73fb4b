import type { ReactElement } from 'react';
import { placeOf } from '#ui/reveal.ts';
import { ItemCard } from '#sheet/screens/item-card.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Stepper } from '#ui/stepper.tsx';
import { gameOf } from '#systems/sci-fi-additions/bridge.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { choicesOf, pathTo } from '#systems/sci-fi-additions/stored.ts';
import { healthCard } from '#systems/sci-fi-additions/kit/cards.ts';
import { setAt } from '#builder/screens/kit/preview/pointing.ts';

const MOST = 99;

export function OwnFigures(): ReactElement {
  const [rules, sheet] = [useRules(), useSheet()];
  const system = gameOf(rules);
  const { figures = {} } = choicesOf(useCharacter());
  const most = dataOf(rules).computers.highestAttribute;
  const attribute = { note: `0 to 3 at the start, ${most} at most`, usual: 0, max: most };
  const rows = [
    { key: 'level', name: 'Level', note: 'Follows yours until you change it', usual: sheet.level, max: MOST },
    { key: 'fortitude', name: 'Fortitude (FORT)', ...attribute },
    { key: 'agility', name: 'Agility (AGI)', ...attribute },
    {
      key: 'defence',
      name: 'DEF from other gear',
      note: 'A suit from this page counts by itself',
      usual: 0,
      max: MOST,
    },
  ] as const;
  return (
    <Section title={`You in ${system}`} note="For the shield and exposure trackers in play. They cost nothing.">
      <div className="grid gap-3 @2xl:grid-cols-2">
        <div className="panel flex flex-col justify-around px-3.5 py-1.5" {...placeOf(pathTo('figures'))}>
          {rows.map(({ key, name, note, usual, max }) => (
            <div key={key} className="flex items-center justify-between gap-3 py-2">
              <p className="min-w-0">
                {name} <span className="block text-xs text-muted">{note}</span>
              </p>
              <Stepper
                label={name}
                typedMax={max}
                value={figures[key] ?? usual}
                onChange={(value) => setAt(`Set ${name}`, pathTo('figures', key), value === usual ? undefined : value)}
              />
            </div>
          ))}
          <ProblemsAt path={pathTo('figures')} className="pb-2" />
        </div>
        <ItemCard item={healthCard(rules, sheet)} ownGame={system} />
      </div>
    </Section>
  );
}
