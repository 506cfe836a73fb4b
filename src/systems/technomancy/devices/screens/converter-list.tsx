import { Plus } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Locks } from '#builder/screens/kit/locks.tsx';
import { OfferButton } from '#builder/screens/kit/offer-button.tsx';
import { typeAt } from '#builder/screens/kit/preview/pointing.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { RefundButton } from '#builder/screens/kit/refund-button.tsx';
import { Section } from '#builder/screens/kit/section.tsx';
import { appending } from '#core/advice/edit.ts';
import { formatCredits } from '#core/rules/format.ts';
import { converterCard, converterPrice, convertersOf } from '#systems/technomancy/devices/converters.ts';
import { shortfalls } from '#systems/technomancy/faults.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { CardView, useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { pathTo } from '#systems/technomancy/stored.ts';
import { placeOf } from '#ui/reveal.ts';
import { Stepper } from '#ui/stepper.tsx';

export function Converters(): ReactElement {
  const locksId = useId();
  const user = useTechnomancer();
  const { rules } = user;
  const { id, purchaseDc } = dataOf(rules).workshop.converter;
  const smallest = { id, charges: purchaseDc.charges };
  const price = converterPrice(rules, smallest).total;
  const locks = shortfalls(user, { credits: price });
  const listPath = pathTo('workshop', 'converters');
  return (
    <Section title="Bio-field converters" note="They hold charges that pay for a technique’s drain.">
      <div className="grid items-start gap-3 empty:hidden @3xl:grid-cols-2 [&_table]:table-fixed">
        {convertersOf(user).map((owned) => {
          const { converter, name, path } = owned;
          return (
            <CardView key={converter.uid} item={converterCard(rules, owned)}>
              <div className="flex items-center gap-2.5" {...placeOf(path)}>
                <Stepper
                  label={`${name}, capacity`}
                  value={converter.charges}
                  step={purchaseDc.charges}
                  min={purchaseDc.charges}
                  onChange={(charges) => typeAt('Change a converter', [...path, 'charges'], charges)}
                />
                <span className="flex-1 text-sm text-muted">charges</span>
                <RefundButton name={name} path={path} />
              </div>
              <ProblemsAt path={path} />
            </CardView>
          );
        })}
      </div>
      <OfferButton option={appending('Buy a converter', listPath, smallest)} locks={locks} locksId={locksId}>
        <Plus /> Buy a converter for {formatCredits(price)}
      </OfferButton>
      <Locks id={locksId} locks={locks} />
    </Section>
  );
}
