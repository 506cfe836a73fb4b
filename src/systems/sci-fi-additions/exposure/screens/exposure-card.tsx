import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Card } from '#sheet/screens/card.tsx';
import { counted } from '#core/rules/format.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Switch } from '#ui/switch.tsx';
import { Figures, type InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { roundLengths } from '#systems/sci-fi-additions/bridge.ts';
import { outlookOf } from '#systems/sci-fi-additions/exposure/outlook.ts';
import { zoneName } from '#systems/sci-fi-additions/exposure/zones.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import type { Zone } from '#systems/sci-fi-additions/exposure/schema.ts';
import { ZoneFields } from './zone-fields.tsx';
import { ButtonRow } from './button-row.tsx';

const WAITS = [
  [1, 'minute'],
  [10, 'minute'],
  [1, 'hour'],
] as const;

function Environment({ fighter, zone }: InPlay & { zone: Zone }): ReactElement {
  const name = zoneName(fighter.rules, zone.type);
  const leave = (): void => fighter.send(sciFi.leaveZone(zone.type));
  return (
    <div role="group" aria-label={name} className="rounded-xl bg-raised px-3 pt-1.5 pb-2.5">
      <div className="flex items-center justify-between">
        <b className="font-semibold">{name}</b>
        <IconButton size="sm" label={`Leave ${name}`} className="-mr-1.5" onClick={leave}>
          <X />
        </IconButton>
      </div>
      <ZoneFields fighter={fighter} place="environments" zone={zone} name={name} />
    </div>
  );
}

export function ExposureCard({ fighter }: InPlay): ReactElement {
  const { rules, data, state, send } = fighter;
  const { types, radiation } = data.exposure;
  const { environments = [] } = state;
  const open = types.filter(({ id }) => id !== radiation.type && !environments.some(({ type }) => type === id));
  const { warnings, figures } = outlookOf(fighter);
  const { own, bridged } = roundLengths(rules);
  return (
    <Card title="Exposure" rulings={['S5', 'S6', 'S26', 'S44', 'S45']}>
      <div className="space-y-2.5">
        <div role="group" aria-label="Let time pass" className="grid grid-cols-3 gap-1.5">
          {WAITS.map(([count, period], index) => (
            <Button key={index} className="px-0!" onClick={() => send(sciFi.wait(count, period))}>
              +{counted(count, period)}
            </Button>
          ))}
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
        {environments.map((zone) => (
          <Environment key={zone.type} fighter={fighter} zone={zone} />
        ))}
        {open.length > 0 && (
          <ButtonRow label="Enter an extreme environment" things={open} onPress={(id) => send(sciFi.enterZone(id))} />
        )}
        <Switch
          label={`A round is ${own} seconds, not ${bridged}`}
          checked={!!state.ownRounds}
          onChange={(isOwn) => send(sciFi.setOption('ownRounds', isOwn), `A round is ${isOwn ? own : bridged} seconds`)}
        />
      </div>
    </Card>
  );
}
