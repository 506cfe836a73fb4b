import type { ReactElement } from 'react';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { signed } from '#core/rules/format.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { Price } from '#sheet/screens/price.tsx';
import { RoleMark, sternFirst } from './roles.tsx';

export function ModulesCard({ ship }: { ship: ShipSheet }): ReactElement {
  return (
    <Card title="Modules" note="An attack aimed at a module takes its penalty">
      <table className="w-full text-right">
        <thead className="text-xs text-muted">
          <tr className="*:pb-1 *:pl-2 *:font-medium">
            <th scope="col" className="pl-0! text-left">
              Module
            </th>
            <th scope="col">Slots</th>
            <th scope="col">Power</th>
            <th scope="col">To target</th>
            <th scope="col" className="@max-lg:hidden">
              Price
            </th>
          </tr>
        </thead>
        <tbody>
          {sternFirst(ship.modules).map(
            ({ path, role, name, effect, gun, technology, slots, power, targeting, price }) => (
              <tr key={path.join()} className="border-t border-line/60">
                <th scope="row" className="py-1.5 text-left font-normal">
                  <div className="flex items-center gap-2.5">
                    <RoleMark role={role} />
                    <p className="flex flex-wrap items-baseline gap-x-2 wrap-anywhere">
                      <bdi className="font-semibold">{name}</bdi>
                      <span className="text-xs text-muted normal-nums">
                        {[effect, gun?.name, ...technology.map((one) => one.name)].filter(Boolean).join(', ')}
                      </span>
                    </p>
                  </div>
                </th>
                <td>
                  <Explained value={slots} className="min-h-6 min-w-6 text-right hover:text-accent" />
                </td>
                <td>{power === 0 ? '–' : signed(power)}</td>
                <td className="font-semibold">
                  <Explained value={targeting} />
                </td>
                <td className="@max-lg:hidden">
                  <Price price={price} />
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </Card>
  );
}
