import { Plus } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { appendAt } from '#core/character/edits.ts';
import { placeOf } from '#ui/reveal.ts';
import { ModuleCardView } from '#sheet/screens/module-card.tsx';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { formatCredits } from '#core/rules/format.ts';
import { edit, useSheet } from '#documents/screens/open-character.ts';
import { Button } from '#ui/button.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { dataOf } from '#systems/technomancy/schema.ts';
import { pathTo } from '#systems/technomancy/stored.ts';
import { converterCard, converterName, converterPrice } from '#systems/technomancy/devices/converters.ts';
import { shortfalls } from '#systems/technomancy/devices/faults.ts';
import { change } from './editing.ts';
import { useBuilder } from './use-builder.ts';

export function Converters(): ReactElement {
  const locksId = useId();
  const { rules, choices, system } = useBuilder();
  const { id, purchaseDc } = dataOf(rules).workshop.converter;
  const smallest = { id, charges: purchaseDc.charges };
  const price = converterPrice(rules, smallest).total;
  const locks = shortfalls(useSheet(), price);
  const listPath = pathTo('workshop', 'converters');
  return (
    <Section title="Bio-field converters" note="They hold charges that pay for a technique’s drain.">
      <div className="grid items-start gap-3 empty:hidden @3xl:grid-cols-2 [&_table]:table-fixed">
        {choices.workshop?.converters?.map((converter, index) => {
          const [name, path] = [converterName(rules, choices, index), [...listPath, index]];
          return (
            <ModuleCardView key={converter.uid} card={converterCard(rules, converter, name)} system={system}>
              <div className="flex items-center gap-2.5" {...placeOf(path)}>
                <Stepper
                  label={`${name}, capacity`}
                  value={converter.charges}
                  step={purchaseDc.charges}
                  min={purchaseDc.charges}
                  onChange={(charges) => change('Change a converter', [...path, 'charges'], charges, true)}
                />
                <span className="flex-1 text-sm text-muted">charges</span>
                <RefundButton name={name} path={path} />
              </div>
              <ProblemsAt path={path} />
            </ModuleCardView>
          );
        })}
      </div>
      <Button
        aria-disabled={locks.length > 0}
        aria-describedby={locks.length > 0 ? locksId : undefined}
        onClick={() => locks.length === 0 && edit('Buy a converter', (draft) => appendAt(draft, listPath, smallest))}
      >
        <Plus /> Buy a converter for {formatCredits(price)}
      </Button>
      <Locks id={locksId} locks={locks} />
    </Section>
  );
}
