import { Plus, Trash2 } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { counted } from '#core/rules/format.ts';
import { withId } from '#core/rules/lookups.ts';
import { dice } from '#documents/dice.ts';
import { foeName } from '#play/attack/typed.ts';
import type { Participant } from '#play/encounter/participant.ts';
import { canAct } from '#play/initiative.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { DiceButton, DieField } from '#play/screens/dice-entry.tsx';
import { roundsToCover, runnerOf } from '#systems/machines/play/chase/chase.ts';
import { chaseCommands, chaseScene, quarryAt, type Typed } from '#systems/machines/play/chase/commands.ts';
import { MOST_PURSUERS } from '#systems/machines/play/chase/state.ts';
import { formatSublight } from '#systems/machines/ship/sheet.ts';
import { Button } from '#ui/button.tsx';
import { FormDialog } from '#ui/form-dialog.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';
import { HundredthsField } from './hundredths-field.tsx';

type Row = Partial<Typed> & { key: number };

function TypedRows({
  rows,
  speed,
  onChange,
}: {
  rows: Row[];
  speed: number;
  onChange: (rows: Row[]) => void;
}): ReactElement {
  const last = rows.at(-1);
  return (
    <>
      {rows.map((row, index) => (
        <div key={row.key} className="col-span-full grid grid-cols-[minmax(0,1fr)_6.5rem_auto] items-start gap-2">
          <TextField
            label={`Pursuer ${index + 1}`}
            placeholder={foeName(String(index + 1))}
            maxLength={LIMITS.lineLength}
            value={row.name ?? ''}
            onChange={({ target }) => onChange(rows.with(index, { ...row, name: target.value }))}
          />
          <HundredthsField
            label={`Speed ${index + 1}`}
            value={row.speed}
            onChange={(typed) => onChange(rows.with(index, { ...row, speed: typed }))}
          />
          <IconButton
            label={`Remove pursuer ${index + 1}`}
            className="mt-5"
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <Trash2 />
          </IconButton>
        </div>
      ))}
      <Button
        className="col-span-full justify-self-start"
        disabled={rows.length >= MOST_PURSUERS}
        onClick={() => onChange([...rows, { key: (last?.key ?? 0) + 1, speed: last?.speed ?? speed }])}
      >
        <Plus /> Add a pursuer
      </Button>
    </>
  );
}

interface StartDialogProps {
  /** The quarry, unless another is chosen. */
  ship: LiveFighter;
  /** In an encounter: all its ships. */
  ships?: Participant[];
  onClose: () => void;
}

export function StartDialog({ ship, ships, onClose }: StartDialogProps): ReactElement {
  const { rules } = ship;
  const {
    wells,
    chase: { starts, usual },
  } = rules.starships;
  const [quarryId, setQuarry] = useState(ships?.find((one) => one === ship)?.entry.id);
  const [picked, setPicked] = useState<Record<string, boolean>>({});
  const [rows, setRows] = useState<Row[]>([{ key: 0, speed: usual.speed }]);
  const [wellId, setWell] = useState(usual.well);
  const [face, setFace] = useState<number>();
  const [share, setShare] = useState(usual.share);
  const [gap, setGap] = useState<number | undefined>(usual.gap);
  const quarry = ships?.find(({ entry }) => entry.id === quarryId) ?? ships?.[0];
  const others = ships?.filter((one) => one !== quarry) ?? [];
  const isPursuer = (one: Participant): boolean => picked[one.entry.id] ?? (one.team !== quarry?.team && canAct(one));
  const { die } = withId(wells, wellId)!;
  const { speed, name } = runnerOf(quarry ?? ship, '');
  const { at, well } = quarryAt(rules, { well: wellId, face, share, gap: 0 });
  const left = roundsToCover(well.radius - at, speed);

  function start(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (gap === undefined || (!ships && rows.some((row) => row.speed === undefined))) return Promise.resolve();
    const given = { well: wellId, face: die && (face ?? dice(die)), share, gap };
    const typed = rows.map((row) => ({ name: row.name ?? '', speed: row.speed! }));
    const ids = others.filter(isPursuer).map(({ entry }) => entry.id);
    if (quarry) quarry.act(chaseScene.start(given, quarry.entry.id, ids));
    else ship.send(chaseCommands.start(given, typed));
    return Promise.resolve(onClose());
  }
  return (
    <FormDialog
      title="Start a chase"
      description="A ship must leave the gravity well to fold."
      action="Start the chase"
      onSubmit={start}
      onClose={onClose}
    >
      {ships && (
        <Select
          label="Quarry"
          className="col-span-full"
          value={quarry?.entry.id}
          options={ships.map(({ entry }) => ({ value: entry.id, label: entry.name }))}
          onChange={({ target }) => {
            setQuarry(target.value);
            setPicked({});
          }}
        />
      )}
      <Select
        label="Gravity well"
        className="col-span-full"
        value={wellId}
        options={wells.map(({ id, name: label, radius }) => ({ value: id, label: `${label} · ${radius}` }))}
        onChange={({ target }) => {
          setWell(target.value);
          setFace(undefined);
        }}
      />
      {die && (
        <div className="col-span-full flex items-end gap-2">
          <DieField
            label="Radius die"
            sides={die}
            className="flex-1"
            value={face}
            onChange={(one) => setFace(one === 0 ? die : one)}
          />
          <DiceButton name="the radius" variant="outline" onRoll={(roll) => setFace(roll(die))} />
        </div>
      )}
      <Select
        label="The quarry begins"
        value={String(share)}
        options={starts.map((one) => ({ value: String(one.share), label: one.name }))}
        onChange={({ target }) => setShare(Number(target.value))}
      />
      <HundredthsField label="Its lead, in light-rounds" value={gap} onChange={setGap} />
      <output className="col-span-full rounded-lg bg-raised px-3 py-2">
        {die && !face && 'Roll or type the radius, or it is rolled as the chase starts.'}
        {(!die || !!face) && (
          <>
            At speed {formatSublight(speed)}, <bdi>{name}</bdi>{' '}
            <b className="font-semibold">
              {left === Infinity
                ? 'never leaves the well'
                : left
                  ? `needs ${counted(left, 'round')}`
                  : 'is clear already'}
            </b>
            .
          </>
        )}{' '}
        <span className="text-muted">A ship covers its speed in light-rounds each round.</span>
      </output>
      {!ships && <TypedRows rows={rows} speed={usual.speed} onChange={setRows} />}
      {others.length > 0 && (
        <fieldset className="col-span-full min-w-0">
          <legend className="eyebrow">Pursuers</legend>
          {others.map((one) => (
            <Switch
              key={one.entry.id}
              label={`${one.name}, speed ${formatSublight(runnerOf(one, '').speed)}`}
              className="w-full"
              checked={isPursuer(one)}
              onChange={(isOn) => setPicked({ ...picked, [one.entry.id]: isOn })}
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}
