import { type ReactElement, useState } from 'react';
import { counted } from '#core/rules/format.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';
import { securityFigures } from '#systems/sci-fi-additions/computers/design.ts';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import { Figures } from '#systems/sci-fi-additions/screens/parts.tsx';
import { milesFigure } from '#systems/sci-fi-additions/bridge.ts';
import { comsOf, type End, linkBetween, readMiles } from '#systems/sci-fi-additions/kit/link.ts';
import { withId } from '#core/rules/lookups.ts';

const VERDICTS = { direct: 'A direct link.', relayed: 'A link through the network.', none: 'No link.' };

export function LinkCheck({ sheet }: { sheet: Sheet }): ReactElement {
  const rules = useRules();
  const coms = comsOf(rules, sheet);
  const [devices, setDevices] = useState({ yours: coms[0]!.id, theirs: coms[0]!.id });
  const [typed, setTyped] = useState({ apart: '', yours: '', theirs: '' });
  const [hasRelays, setRelays] = useState(false);
  const [level, setLevel] = useState(dataOf(rules).kit.helmetComSecurity);

  const endOf = (end: keyof typeof devices): End => ({
    miles: withId(coms, devices[end])!.miles,
    relay: hasRelays ? readMiles(typed[end]) : undefined,
  });
  const apart = readMiles(typed.apart);
  const link = linkBetween(endOf('yours'), endOf('theirs'), apart ?? 0);
  const levels = dataOf(rules).computers.levels.map((_, value) => ({ value, label: String(value || '0, public') }));

  const device = (end: keyof typeof devices, label: string): ReactElement => (
    <Select
      label={label}
      className="@max-sm:col-span-2"
      hint={`Reaches ${counted(endOf(end).miles, 'mile')}`}
      options={coms.map((com) => ({ value: com.id, label: com.name, group: com.isCarried ? 'Yours' : 'Others' }))}
      value={devices[end]}
      onChange={(event) => setDevices({ ...devices, [end]: event.target.value })}
    />
  );
  const distance = (key: keyof typeof typed, label: string): ReactElement => (
    <TextField
      label={label}
      inputMode="decimal"
      placeholder={key === 'apart' ? undefined : 'None near'}
      maxLength={12}
      error={typed[key].trim() && readMiles(typed[key]) === undefined ? 'Type a number, such as 0.5.' : undefined}
      value={typed[key]}
      onChange={(event) => setTyped({ ...typed, [key]: event.target.value })}
    />
  );

  return (
    <div className="@container">
      <div className="grid items-start gap-x-6 gap-y-3 @2xl:grid-cols-2">
        <div className="grid grid-cols-2 gap-2">
          {device('yours', 'Your device')}
          {device('theirs', 'Their device')}
          {distance('apart', 'Miles apart')}
          <Select
            label="Security level"
            options={levels}
            value={level}
            onChange={(event) => setLevel(Number(event.target.value))}
          />
          <Switch label="There is a relay network" className="col-span-2" checked={hasRelays} onChange={setRelays} />
          {hasRelays && distance('yours', 'Miles to your relay')}
          {hasRelays && distance('theirs', 'Miles to their relay')}
        </div>
        <div className="space-y-2">
          <Notice role="status" tone={apart === undefined ? 'hint' : link.kind === 'none' ? 'todo' : 'good'}>
            {apart === undefined ? (
              'Say how far apart you are.'
            ) : (
              <>
                <b className="font-semibold">{VERDICTS[link.kind]}</b> {link.why}
              </>
            )}
          </Notice>
          <Figures
            of="The link"
            figures={[
              ...(apart === undefined ? [] : [milesFigure('apart', 'Apart', apart)]),
              milesFigure('reach', 'Direct reach', link.reach),
            ]}
          />
          <p className="pt-1 text-xs font-medium">To break into it, with a comp jack on any device in range:</p>
          <Figures of="Its security" figures={securityFigures(rules, level)} />
        </div>
      </div>
    </div>
  );
}
