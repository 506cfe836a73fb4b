import type { ReactElement } from 'react';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { Card } from '#sheet/screens/card.tsx';

function Points({ points }: { points: { name: string; text: string }[] }): ReactElement {
  return (
    <dl className="divide-y divide-line/60 text-[0.8125rem]">
      {points.map(({ name, text }) => (
        <div key={name} className="py-1.5">
          <dt className="font-semibold">{name}</dt>
          <dd className="text-muted normal-nums">{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function ReroutingCard({ ship }: { ship: ShipSheet }): ReactElement {
  const { check, risk } = useRules().starships.rerouting;
  return (
    <Card title="Rerouting power" note={<Citation page={37} />} className="col-span-full">
      <table className="w-full table-fixed text-left text-[0.8125rem] normal-nums">
        <thead className="text-xs text-muted">
          <tr className="*:pb-1 *:font-medium">
            <th scope="col" className="w-1/4">
              System
            </th>
            <th scope="col">Taken from it</th>
            <th scope="col">Sent to it</th>
          </tr>
        </thead>
        <tbody>
          {ship.rerouting.map(({ name, from, to }, index) => (
            <tr key={index} className="border-t border-line/60 align-top *:py-1.5 *:pr-2">
              <th scope="row" className="font-semibold wrap-anywhere">
                {name}
              </th>
              <td>{from}</td>
              <td>{to}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="pt-1 text-xs leading-relaxed text-muted">
        {check} {risk}
      </p>
    </Card>
  );
}

/** What the crew can do in a fight, and what a hit does, in this ship's numbers. */
export function Tactics({ ship }: { ship: ShipSheet }): ReactElement {
  const { criticals } = useRules().starships;
  return (
    <div className="grid gap-3 @2xl:grid-cols-2">
      <Card title="Manoeuvres" note={<Citation page={31} />}>
        <Points points={ship.manoeuvres} />
      </Card>
      <Card title="Criticals on a module" note={<Citation page={38} />}>
        <Points points={criticals.map(({ name, effect }) => ({ name, text: effect }))} />
      </Card>
      {ship.rerouting.length > 0 && <ReroutingCard ship={ship} />}
    </div>
  );
}
