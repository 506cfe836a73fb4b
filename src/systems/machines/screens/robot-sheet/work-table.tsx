import type { ReactElement } from 'react';
import type { RobotSheet } from '#systems/machines/robot/robot-sheet.ts';
import { asPercentage } from '#play/roll-odds.ts';
import { Explained } from '#sheet/screens/explained.tsx';

/** What it takes to make the frame and the AI. */
export function WorkTable({ robot }: { robot: RobotSheet }): ReactElement {
  return (
    <table className="w-full text-center">
      <thead className="text-xs text-muted">
        <tr className="*:font-normal">
          <th scope="col" className="text-left">
            Work
          </th>
          <th scope="col">Check</th>
          <th scope="col">Hours</th>
          <th scope="col">Chance</th>
        </tr>
      </thead>
      <tbody className="font-display text-lg font-semibold">
        {robot.work.map(({ name, ability, check, hours, chance }) => (
          <tr key={name} className="border-t border-line/60">
            <th scope="row" className="py-1.5 text-left font-sans text-sm font-semibold">
              {name} <span className="block text-xs font-normal text-muted">{ability}</span>
            </th>
            <td>
              <Explained value={check} />
            </td>
            <td>
              <Explained value={hours} />
            </td>
            <td>
              {chance ? (
                <Explained value={chance} label={`${name} chance: ${asPercentage(chance.total)}`}>
                  {asPercentage(chance.total)}
                </Explained>
              ) : (
                <span className="font-sans text-xs font-normal text-muted">No builder</span>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
