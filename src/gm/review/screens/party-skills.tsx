import type { ReactElement } from 'react';
import { coverOf } from '#gm/review/party.ts';
import { Card } from '#sheet/screens/card.tsx';
import { allOf, formatNumber } from '#core/rules/format.ts';
import type { Case } from '#gm/review/case.ts';

export function PartySkills({ party }: { party: Case[] }): ReactElement {
  const fields = coverOf(party.map(({ sheet }) => sheet));
  const where = (isCovered: boolean): typeof fields =>
    fields
      .map(({ field, skills }) => ({ field, skills: skills.filter(({ best }) => best.length > 0 === isCovered) }))
      .filter(({ skills }) => skills.length > 0);
  const gaps = where(false);
  return (
    <>
      <Card title="Who is best" note="Among those who are trained">
        <div className="gap-8 @xl:columns-2 @4xl:columns-3">
          {where(true).map(({ field, skills }) => (
            <div key={field} className="break-inside-avoid pb-2.5">
              <h4 className="mb-1 border-b pb-0.5 text-xs font-medium text-muted">{field}</h4>
              <ul>
                {skills.map(({ id, name, total, best }) => (
                  <li key={id} className="flex items-baseline gap-2 py-px">
                    <span className="mr-auto">{name}</span>{' '}
                    <span className="min-w-0 flex-1 text-right text-[0.8125rem] wrap-break-word text-muted">
                      {allOf(best.map((member) => party[member]!.name))}
                    </span>{' '}
                    <b className="min-w-7 text-right font-semibold tabular-nums">{formatNumber(total)}</b>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      </Card>
      <Card title="Nobody covers" note="No one in the party is trained in these">
        {gaps.length === 0 && <p className="text-muted">Every skill is covered.</p>}
        <ul className="gap-8 @xl:columns-2">
          {gaps.map(({ field, skills }) => (
            <li key={field} className="break-inside-avoid py-0.5">
              <span className="text-muted">{field}:</span> {skills.map(({ name }) => name).join(', ')}
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}
