import type { ReactElement } from 'react';
import type { Situational } from '../../engine/sheet.ts';
import { signed } from '../../rules/format.ts';
import type { LiveFighter } from '../../store/fighter.ts';
import { Switch } from '../../ui/switch.tsx';

interface SwitchesProps {
  fighter: LiveFighter;
  bonuses: (Situational & { to?: string })[];
}

/** Situational bonuses, which count in every roll for as long as they are on. One with no figure is a reminder. */
export function Switches({ fighter, bonuses }: SwitchesProps): ReactElement {
  const on = fighter.vitals.switches ?? [];
  return (
    <ul className="text-[0.8125rem] empty:hidden">
      {bonuses.map((bonus, index) => {
        const { amount, to, when, source } = bonus;
        const key = bonus.key;
        const label = `${[amount && signed(amount), to && `to ${to}`, when].filter(Boolean).join(' ')} (${source})`;
        function set(isOn: boolean): void {
          const switches = isOn ? [...on, key] : on.filter((one) => one !== key);
          fighter.change((draft) => void (draft.switches = switches), `${isOn ? 'On' : 'Off'}: ${label}`);
        }
        return (
          <li key={index} className="py-0.5">
            {amount ? (
              <Switch label={label} checked={on.includes(key)} onChange={set} />
            ) : (
              <span className="text-muted">{label}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
