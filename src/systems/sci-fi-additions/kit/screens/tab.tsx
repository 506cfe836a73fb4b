import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Citation } from '#sheet/screens/citation.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { useRules } from '#documents/screens/use-rules.ts';
import { buttonClass } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { healthCard, kitShelves } from '#systems/sci-fi-additions/kit/cards.ts';
import { toggleAt } from '#core/character/edits.ts';
import { stepLink } from '#ui/links.ts';
import { placeOf } from '#ui/reveal.ts';
import { entryName } from '#core/rules/lookups.ts';
import { edit, useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { Switch } from '#ui/switch.tsx';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { choicesOf, pathTo } from '#systems/sci-fi-additions/stored.ts';
import { ballisticsOf } from '#systems/sci-fi-additions/exposure/guns.ts';
import { ItemCard } from '#sheet/screens/item-card.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { gameOf } from '#systems/sci-fi-additions/bridge.ts';
import { setAt } from '#builder/screens/kit/preview/pointing.ts';
import { DESK } from '#systems/sci-fi-additions/computers/screens/links.ts';
import { LinkCheck } from './link-check.tsx';
import { SpecialisedGear } from './specialised.tsx';
import { Ware } from './ware.tsx';

const MOST = 99;

function OwnFigures(): ReactElement {
  const [rules, sheet] = [useRules(), useSheet()];
  const system = gameOf(rules);
  const { figures = {} } = choicesOf(useCharacter());
  const most = dataOf(rules).computers.highestAttribute;
  const attribute = { note: `0 to 3 at the start, ${most} at most`, usual: 0, max: most };
  const fromGear = { note: 'A suit from this page counts by itself', usual: 0, max: MOST };
  const rows = [
    { key: 'level', name: 'Level', note: 'The same as your level until you change it', usual: sheet.level, max: MOST },
    { key: 'fortitude', name: 'Fortitude (FORT)', ...attribute },
    { key: 'agility', name: 'Agility (AGI)', ...attribute },
    { key: 'defence', name: 'DEF from other gear', ...fromGear },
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

function SpaceWorthy(): ReactElement {
  const [rules, character] = [useRules(), useCharacter()];
  const { spaceWorthy = [] } = choicesOf(character);
  const path = pathTo('spaceWorthy');
  const guns = useSheet().gear.filter(({ id, status }) => status !== 'gone' && ballisticsOf(rules, id));
  const tag = (id: string, isOn: boolean): void =>
    edit(`${isOn ? 'Tag' : 'Untag'} ${entryName(rules, id)} as space-worthy`, (draft) => toggleAt(draft, path, id));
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
              onChange={(isOn) => tag(id, isOn)}
            />
          ))}
        </div>
      </div>
    </Section>
  );
}

export function KitTab(): ReactElement {
  return (
    <div className="@container space-y-3">
      <OwnFigures />
      {kitShelves(useRules()).map(({ title, cards }) => (
        <Section key={title} title={title}>
          <div className="grid gap-3 @2xl:grid-cols-2">
            {cards.map((card) => (
              <Ware key={card.id} card={card} />
            ))}
          </div>
        </Section>
      ))}
      <SpecialisedGear />
      <SpaceWorthy />
      <Section title="Can you reach them?" note={<Citation ruling="S12" />}>
        <div className="panel p-3.5">
          <LinkCheck sheet={useSheet()} />
        </div>
      </Section>
      <Section title="Computer systems">
        <div className="panel flex flex-wrap items-center gap-3 p-3.5">
          <Icon name="jack-plug" className="size-8 text-accent" />
          <p className="min-w-48 flex-1 text-muted">Design a secured system or network, or break into one.</p>
          <Link href={DESK} className={buttonClass()}>
            Open computer systems <ArrowRight />
          </Link>
        </div>
      </Section>
    </div>
  );
}
