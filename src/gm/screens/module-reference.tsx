import type { ReactElement, ReactNode } from 'react';
import { costsOf, figuresOf } from '#core/engine/describe/figures.ts';
import { isRecord } from '#documents/exchange/field-fault.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { moduleOf } from '#core/rules/modules.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import { useRules } from '#documents/screens/use-rules.ts';

interface Item {
  topic: string;
  name: string;
  text: string;
  figures?: string;
}

function gearOf(rules: Rules, { pack }: Pack): Item[] {
  return [...rules.entries.values()]
    .filter(({ id }) => moduleOf(rules, id)?.id === pack.id)
    .map((entry) => ({
      topic: titleOf(entry.kind),
      name: entry.name,
      text: entry.summary,
      figures: [...costsOf(rules, entry), ...figuresOf(rules, entry)].map((figure) => figure.join(' ')).join(' · '),
    }));
}

/** Of a module's own files, those that are lists of things with a name, a summary and a group. */
function ownItemsOf({ own }: Pack): Item[] {
  return Object.entries(isRecord(own) ? own : {}).flatMap(([file, list]) =>
    (Array.isArray(list) ? list.filter(isRecord) : []).flatMap(({ name, summary, group }) =>
      typeof name === 'string' && typeof summary === 'string' && typeof group === 'string'
        ? { topic: `${titleOf(file)}: ${group.toLowerCase()}`, name, text: summary }
        : [],
    ),
  );
}

function Topics({ title, items }: { title: string; items: Item[] }): ReactNode {
  return (
    items.length > 0 && (
      <section aria-label={title} className="space-y-2 pt-2">
        <h2 className="font-display text-xl font-semibold">{title}</h2>
        {[...new Set(items.map(({ topic }) => topic))].map((topic) => (
          <details key={topic} className="panel px-4">
            <summary className="cursor-pointer py-3 font-semibold">{topic}</summary>
            <dl className="gap-8 space-y-3 pb-4 @3xl:columns-2">
              {items
                .filter((item) => item.topic === topic)
                .map(({ name, text, figures }) => (
                  <div key={name} className="break-inside-avoid">
                    <dt className="font-medium">{name}</dt>
                    <dd className="leading-relaxed text-muted">{text}</dd>
                    {figures && <dd className="text-xs text-accent">{figures}</dd>}
                  </div>
                ))}
            </dl>
          </details>
        ))}
      </section>
    )
  );
}

/** A module to read: what it offers players, and its rulings. */
export function ModuleReference({ pack }: { pack: Pack }): ReactElement {
  const rulings = (pack.rulings ?? []).map(({ id, topic, title, text }) => ({ topic, name: `${id}. ${title}`, text }));
  return (
    <>
      <Topics title="What players can take" items={[...ownItemsOf(pack), ...gearOf(useRules(), pack)]} />
      <Topics title="The bridge and our rulings" items={rulings} />
    </>
  );
}
