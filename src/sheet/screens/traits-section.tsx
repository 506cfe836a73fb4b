import type { ReactElement } from 'react';
import type { Sheet, Trait } from '#core/engine/sheet.ts';
import type { Kind } from '#core/rules/schema/entries.ts';
import { Citation } from './citation.tsx';
import { Card } from './card.tsx';
import { Description } from './description.tsx';

/** In the order shown. A kind with no heading here comes last, rather than go missing. */
const HEADINGS: Partial<Record<Kind, string>> = {
  race: 'Race and class',
  class: 'Race and class',
  trait: 'Innate abilities',
  advantage: 'Advantages',
  disadvantage: 'Disadvantages',
  heritage: 'Heritage',
  splice: 'Genetics',
  gene: 'Genetics',
  cybernetic: 'Cybernetics',
  module: 'Training',
  package: 'Training',
  program: 'Programs',
};
const OTHER = 'Other traits';

export function TraitItem({ trait, firstLevel }: { trait: Trait; firstLevel: number }): ReactElement {
  const { name, detail, from, level, page, summary, effects } = trait;
  const origin = [from && `from ${from}`, level > firstLevel && `since level ${level}`].filter(Boolean).join(', ');
  return (
    <li className="py-2">
      <div className="flex flex-wrap items-baseline gap-x-2">
        <h4 className="min-w-0 font-semibold">
          {name}
          {detail && <span className="ml-1 font-medium text-accent"> {detail}</span>}
        </h4>
        {origin && <span className="text-xs text-muted">{origin}</span>}
        <Citation page={page} />
      </div>
      <Description summary={summary} effects={effects} />
    </li>
  );
}

export function TraitsSection({ sheet }: { sheet: Sheet }): ReactElement {
  const groups = [...new Set(Object.values(HEADINGS)), OTHER]
    .map((heading) => ({ heading, traits: sheet.traits.filter(({ kind }) => (HEADINGS[kind] ?? OTHER) === heading) }))
    .filter(({ traits }) => traits.length > 0);
  return (
    <div className="gap-3 space-y-3 @2xl:columns-2 @6xl:columns-3">
      {groups.map(({ heading, traits }) => (
        <Card key={heading} title={heading} className="break-inside-avoid">
          <ul className="-my-1 divide-y divide-line/60">
            {traits.map((trait, index) => (
              <TraitItem key={index} trait={trait} firstLevel={sheet.levels[0]!.level} />
            ))}
          </ul>
        </Card>
      ))}
    </div>
  );
}
