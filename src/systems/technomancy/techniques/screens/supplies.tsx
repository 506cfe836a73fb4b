import type { ReactElement } from 'react';
import type { Recipe } from '#core/advice/edit.ts';
import { writeAt } from '#core/character/edits.ts';
import { counted, formatCredits } from '#core/rules/format.ts';
import { edit } from '#documents/screens/open-character.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { purchasesWith, type Ware, waresOf } from '#systems/technomancy/techniques/costs.ts';
import type { Held } from '#systems/technomancy/techniques/held.ts';
import { wareOffer } from '#systems/technomancy/techniques/offers.ts';
import { Stepper } from '#ui/stepper.tsx';
import { useLimitNotice } from '#ui/use-limit-notice.tsx';

/** Replacement P-types and ammunition. */
export function Supplies({ held }: { held: Held }): ReactElement | undefined {
  const user = useTechnomancer();
  const { onLimit, notice } = useLimitNotice();
  const { technique, path } = held;
  const { name, pType, rebuilt, ammunition } = technique;
  const wares = waresOf(technique);
  if (wares.length === 0) return undefined;
  function buy(ware: Ware, count: number): void {
    const recipe: Recipe = (draft) => writeAt(draft, [...path, 'purchases'], purchasesWith(held, ware, count));
    edit(`Change the supplies for ${name}`, recipe, { merge: `${technique.id} ${ware.id}` });
  }
  const included = [pType && 'the first P-type', ammunition && counted(ammunition.batch, ammunition.name)];
  return (
    <div role="group" aria-label="Supplies" className="space-y-1.5">
      <h4 className="eyebrow">Supplies</h4>
      <p className="text-xs text-muted">
        Training includes {included.filter(Boolean).join(' and ')}.
        {rebuilt && ' Each later level needs a new one, which is in its price.'} <Citation ruling="T47" />
      </p>
      {wares.map((ware) => {
        const { purchaseDc, price, count, most } = wareOffer(user, held, ware);
        return (
          <div key={ware.id} className="flex items-center gap-3">
            <p className="min-w-0 flex-1 text-[0.8125rem]">
              {ware.name}
              <span className="block text-xs text-muted">
                Purchase DC {purchaseDc} · {formatCredits(price)}
              </span>
            </p>
            <Stepper
              label={`${name}, ${ware.name}`}
              size="sm"
              value={count}
              max={most}
              maxReason={`It costs ${formatCredits(price)}; you have ${formatCredits(user.budgets.credits.left)} left.`}
              onLimit={onLimit}
              onChange={(next) => buy(ware, next)}
            />
          </div>
        );
      })}
      {notice}
    </div>
  );
}
