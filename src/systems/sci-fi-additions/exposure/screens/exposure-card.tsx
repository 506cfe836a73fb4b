import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { playOn } from '#play/time.ts';
import { counted } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Switch } from '#ui/switch.tsx';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { act, Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { stateIn, stateOf } from '#systems/sci-fi-additions/stored.ts';
import { roundLengths } from '#systems/sci-fi-additions/units.ts';
import { outlookOf } from '#systems/sci-fi-additions/exposure/outlook.ts';
import { protectionIn } from '#systems/sci-fi-additions/exposure/protection.ts';
import { enterZone, leaveZone, zoneName } from '#systems/sci-fi-additions/exposure/zones.ts';
import { ZoneFields } from './zone-fields.tsx';

const WAITS = [
  [1, 'minute'],
  [10, 'minute'],
  [1, 'hour'],
] as const;

function Environments({ fighter }: InPlay): ReactElement {
  const { rules, vitals, change } = fighter;
  const { types, radiation } = dataOf(rules).exposure;
  const { environments = [] } = stateOf(vitals);
  const open = types.filter(({ id }) => id !== radiation.type && !environments.some(({ type }) => type === id));
  function enter(type: string): void {
    change((draft) => enterZone(draft, type), `${zoneName(rules, type)} begins`);
  }
  return (
    <>
      {environments.map((zone) => {
        const name = zoneName(rules, zone.type);
        const leave = (): void => change((draft) => leaveZone(draft, zone.type), `${name} ends`);
        return (
          <div key={zone.type} role="group" aria-label={name} className="rounded-xl bg-raised px-3 pt-1.5 pb-2.5">
            <div className="flex items-center justify-between">
              <b className="font-semibold">{name}</b>
              <IconButton size="sm" label={`Leave ${name}`} className="-mr-1.5" onClick={leave}>
                <X />
              </IconButton>
            </div>
            <ZoneFields
              fighter={fighter}
              name={name}
              zone={zone}
              protection={protectionIn(fighter, zone)}
              within={(state) => state.environments?.find(({ type }) => type === zone.type)}
            />
          </div>
        );
      })}
      {open.length > 0 && (
        <div role="group" aria-label="Enter an extreme environment" className="space-y-1.5">
          <p className="text-xs font-medium text-muted">Enter an extreme environment</p>
          <div className="flex flex-wrap gap-1.5">
            {open.map(({ id, name }) => (
              <Button key={id} size="sm" onClick={() => enter(id)}>
                {name}
              </Button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

export function ExposureCard({ fighter }: InPlay): ReactElement {
  const { rules, vitals, change } = fighter;
  const { warnings, figures } = outlookOf(fighter);
  const { own, bridged } = roundLengths(rules);
  return (
    <Card title="Exposure" note={<Citation rulings={['S5', 'S6', 'S26', 'S44', 'S45']} />}>
      <div className="space-y-2.5">
        <div role="group" aria-label="Let time pass" className="grid grid-cols-3 gap-1.5">
          {WAITS.map(([count, period]) => {
            const span = counted(count, period);
            return (
              <Button
                key={span}
                className="px-0!"
                onClick={() => act(fighter, `After ${span}`, (draft) => playOn(fighter, draft, count, period))}
              >
                +{span}
              </Button>
            );
          })}
        </div>
        {warnings.map((warning) => (
          <Notice key={warning} tone="error">
            {warning}
          </Notice>
        ))}
        {figures.length > 0 && <Figures of="Exposure" figures={figures} />}
        {warnings.length + figures.length === 0 && (
          <p className="text-xs text-muted">
            No exposure that you know of is harming you. Use these hazards or the Vacuum and Radiation under Hazards,
            never both.
          </p>
        )}
        <Environments fighter={fighter} />
        <Switch
          label={`A round is ${own} seconds, not ${bridged}`}
          checked={!!stateOf(vitals).ownRounds}
          onChange={(isOwn) =>
            change((draft) => void (stateIn(draft).ownRounds = isOwn), `A round is ${isOwn ? own : bridged} seconds`)
          }
        />
      </div>
    </Card>
  );
}
