import type { ReactElement } from 'react';
import type { OnTrust } from '#gm/review/on-trust.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { ProblemLines } from '#sheet/screens/problem-lines.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { BudgetRow } from '#sheet/screens/budget-row.tsx';
import { ItemRow } from '#sheet/screens/item-row.tsx';
import { itemFor } from '#sheet/model/parts.ts';
import { traitItem } from '#sheet/model/traits.ts';
import { rulesName } from '#documents/summary-text.ts';
import { type Purchase, purchasesAt } from '#core/engine/purchases.ts';
import { faultCount } from '#sheet/text/verdict.ts';
import { formatCredits, formatNumber } from '#core/rules/format.ts';
import { Badge } from '#ui/badge.tsx';
import { Notice } from '#ui/notice.tsx';
import type { Case } from '#gm/review/case.ts';
import { levelsOnTrust } from '#gm/review/flags.ts';
import type { Problem } from '#core/engine/sheet.ts';
import { machineBehind } from '#systems/machines/hangar.ts';
import { addressOf, type Machine } from '#systems/machines/machine.ts';
import { countProblems } from '#core/engine/severity.ts';

/** Leads to what was bought for it, among the purchases. */
function MachineLink({ machine }: { machine: Machine }): ReactElement {
  function go(): void {
    const bought = document.getElementById(addressOf(machine));
    bought?.scrollIntoView({ block: 'center' });
    bought?.focus({ preventScroll: true });
  }
  return (
    <button type="button" className="rounded-xs py-1 text-accent hover:underline" onClick={go}>
      Go to {machine.name}
    </button>
  );
}

export function VerdictCard({ one: { sheet, campaign } }: { one: Case }): ReactElement {
  function placeOf(problem: Problem): ReactElement | undefined {
    const machine = machineBehind(sheet, problem);
    return machine && <MachineLink machine={machine} />;
  }
  return (
    <Card title="Verdict">
      <div className="space-y-3 pb-1">
        <Notice tone={sheet.legal ? 'good' : countProblems(sheet.problems).errors > 0 ? 'error' : 'todo'}>
          {sheet.legal
            ? `Legal under ${rulesName(campaign)}.`
            : `Not legal under ${rulesName(campaign)}: ${faultCount(sheet)}.`}
        </Notice>
        {sheet.problems.length > 0 && <ProblemLines problems={sheet.problems} placeOf={placeOf} />}
      </div>
    </Card>
  );
}

export function TrustCard({ one }: { one: Case }): ReactElement {
  const trusted: Partial<OnTrust>[] = [...levelsOnTrust(one).map((text) => ({ text })), ...one.trusted];
  return (
    <Card
      title="For you to check"
      note={
        <>
          Only you can vouch for these <Citation ruling="R44" />
        </>
      }
    >
      {trusted.length === 0 && <p className="text-muted">Nothing here needs your word.</p>}
      <ul className="divide-y divide-line/60">
        {trusted.map(({ text, level, isApproved }, index) => (
          <li key={index} className="py-1.5">
            {text} {level !== undefined && <span className="text-xs text-muted">level&nbsp;{level}</span>}{' '}
            {one.state === 'changed' && isApproved === false && <Badge tone="warn">New since approval</Badge>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function BudgetsCard({ one: { sheet } }: { one: Case }): ReactElement {
  const { secondary, combat, technological, training, quarterMaximum, secondaryMinimum } =
    sheet.levels.at(-1)!.development;
  return (
    <Card title="Budgets">
      <div className="grid gap-x-8 @lg:grid-cols-2">
        {Object.values(sheet.budgets).map((budget) => (
          <BudgetRow key={budget.id} budget={budget} />
        ))}
      </div>
      <p className="mt-1.5 text-xs text-muted">
        DP: {formatNumber(combat)} in combat, {formatNumber(technological)} technological, {formatNumber(training)} in
        training and {formatNumber(secondary)} in skills, which need {formatNumber(secondaryMinimum)}. The most in one
        ability is {formatNumber(quarterMaximum)}.
      </p>
    </Card>
  );
}

interface BoughtProps {
  title: string;
  purchases: Pick<Purchase, 'name' | 'price'>[];
  /** For a link to it. */
  id?: string;
}

function Bought({ title, purchases, id }: BoughtProps): ReactElement {
  return (
    <div className="grid gap-x-3 gap-y-1 py-2 @md:grid-cols-[5rem_minmax(0,1fr)]">
      <h4 id={id} tabIndex={-1} className="pt-0.5 font-semibold">
        {title}
      </h4>
      <ul className="flex flex-wrap gap-1 text-[0.8125rem]/4">
        {purchases.length === 0 && <li className="py-1 text-muted">Nothing</li>}
        {purchases.map(({ name, price }, index) => (
          <li key={index} className="min-w-0 rounded-md bg-raised px-2 py-1">
            {name} {price && <span className="ml-0.5 text-xs text-muted">{price}</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function PurchasesCard({ one: { rules, character, sheet } }: { one: Case }): ReactElement {
  const levels = sheet.standalone ? [] : sheet.levels;
  const gear = [...sheet.gear.flatMap((line) => [line, ...line.technology]), ...sheet.technology].map((line) => ({
    name: 'quantity' in line && line.quantity > 1 ? `${line.name} × ${formatNumber(line.quantity)}` : line.name,
    price: formatCredits(line.price.total),
  }));
  return (
    <Card title="Purchases">
      <div className="-my-1 divide-y divide-line/60">
        {levels.map(({ level }, index) => (
          <Bought key={level} title={`Level ${level}`} purchases={purchasesAt(rules, character, sheet, index)} />
        ))}
        {!sheet.standalone && <Bought title="Gear" purchases={gear} />}
        {sheet.machines.map(({ uid, name, price }) => (
          <Bought
            key={uid}
            id={addressOf({ uid })}
            title={name}
            purchases={price.lines.map(({ label, amount }) => ({ name: label, price: formatCredits(amount) }))}
          />
        ))}
      </div>
    </Card>
  );
}

export function DisadvantagesCard({ one: { sheet } }: { one: Case }): ReactElement {
  const disadvantages = sheet.traits.filter(({ kind }) => kind === 'disadvantage');
  return (
    <Card title="Disadvantages">
      {disadvantages.length === 0 && <p className="text-muted">None.</p>}
      <ul className="divide-y divide-line/60">
        {disadvantages.map((trait, index) => (
          <ItemRow key={index} item={itemFor('screen', traitItem(trait, sheet.levels[0]!.level))} />
        ))}
      </ul>
    </Card>
  );
}
