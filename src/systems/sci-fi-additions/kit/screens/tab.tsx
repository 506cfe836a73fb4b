import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Citation } from '#sheet/screens/citation.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { useRules } from '#documents/screens/use-rules.ts';
import { buttonClass } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { kitShelves } from '#systems/sci-fi-additions/kit/cards.ts';
import { LinkCheck } from './link-check.tsx';
import { OwnFigures } from './own-figures.tsx';
import { SpaceWorthy } from './space-worthy.tsx';
import { SpecialisedGear } from './specialised.tsx';
import { Ware } from './ware.tsx';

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
          <LinkCheck />
        </div>
      </Section>
      <Section title="Computer systems">
        <div className="panel flex flex-wrap items-center gap-3 p-3.5">
          <Icon name="jack-plug" className="size-8 text-accent" />
          <p className="min-w-48 flex-1 text-muted">Design a secured system or network, or break into one.</p>
          <Link href="/modules/sci-fi-additions" className={buttonClass()}>
            Open computer systems <ArrowRight />
          </Link>
        </div>
      </Section>
    </div>
  );
}
