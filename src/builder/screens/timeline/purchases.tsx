import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { stepLink } from '#ui/links.ts';
import { reveal } from '#ui/reveal.ts';
import { purchasesAt } from '#core/engine/purchases.ts';
import { titleOf } from '#core/rules/lookups.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import type { Stage } from './stages.ts';

/** A level's choices under their steps, each a link to where it is edited. */
export function Purchases({ stage: { character, sheet, index } }: { stage: Stage }): ReactElement {
  const rules = useRules();
  const purchases = purchasesAt(rules, character, sheet, index);
  if (purchases.length === 0) return <p className="text-muted">Nothing is chosen at this level yet.</p>;
  return (
    <dl className="grid gap-x-3 gap-y-1 @md:grid-cols-[5.5rem_minmax(0,1fr)] @md:gap-y-1.5">
      {[...new Set(purchases.map(({ step }) => step))].map((step) => (
        <div key={step} className="contents">
          <dt className="pt-1 text-xs text-muted">{titleOf(step)}</dt>
          <dd className="flex min-w-0 flex-wrap gap-1 normal-nums">
            {purchases
              .filter((purchase) => purchase.step === step)
              .map(({ path, name, price }) => (
                <Link
                  key={path.join()}
                  href={stepLink(character.id, step, sheet.level)}
                  onClick={() => reveal(path)}
                  className="rounded-md bg-raised px-2 py-1 text-[0.8125rem]/4 wrap-anywhere transition-colors hover:bg-accent-soft hover:text-accent"
                >
                  {name} {price && <span className="ml-0.5 text-xs text-muted">{price}</span>}
                </Link>
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
