import { type ReactElement, type ReactNode, useState } from 'react';
import { counted, formatNumber } from '#core/rules/format.ts';
import { valueName } from '#core/rules/lookups.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { rolledFrom, type Typed } from '#play/roll.ts';
import { CommandButton } from '#play/screens/command-button.tsx';
import { DiceEntry } from '#play/screens/dice-entry.tsx';
import { RollPanel } from '#play/screens/roll-panel.tsx';
import { overloadOf } from '#play/technology/blast.ts';
import { chargesOf, STAGES, weaponOfCharge } from '#play/technology/charges.ts';
import { technology } from '#play/technology/commands.ts';
import { attempt, type Repair, repairsOf, skillCheck } from '#play/technology/jobs.ts';
import { type Piece, pieceName, piecesOf } from '#play/technology/pieces.ts';
import { bestField, fieldLock, fieldResult, isFieldOn } from '#play/technology/stealth-field.ts';
import { factsOf } from '#play/weapons.ts';
import { Card } from '#sheet/screens/card.tsx';
import { Explained } from '#sheet/screens/explained.tsx';
import { Badge } from '#ui/badge.tsx';
import { Switch } from '#ui/switch.tsx';
import { toast } from '#ui/toast.tsx';
import { Job } from './job.tsx';

interface Props {
  fighter: LiveFighter;
}

export function Row({ name, aside, children }: { name: string; aside?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label={name} className="space-y-1.5 py-2.5 first:pt-0 last:pb-1">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h4 className="min-w-0 text-sm font-semibold">{name}</h4>
        {aside}
      </div>
      {children}
    </div>
  );
}

function Blast({ fighter, name }: Props & { name: string }): ReactElement {
  const [typed, setTyped] = useState<Typed>([]);
  const { total, damage } = overloadOf(fighter);
  const { roll } = fighter.sheet.values.defence;
  return (
    <Row name={`${name} explodes`} aside={<Badge tone="bad">Defend now</Badge>}>
      <p className="text-muted">
        It attacks you, and anyone beside you, at {total} with damage {damage}.
      </p>
      <DiceEntry
        name="Defence against the blast"
        roll={roll}
        value={typed}
        onChange={setTyped}
        onRoll={(faces) => fighter.send(technology.takeBlast(faces))}
      />
      {rolledFrom(typed, roll) && (
        <CommandButton fighter={fighter} sends={technology.takeBlast(typed)}>
          Use my dice
        </CommandButton>
      )}
    </Row>
  );
}

function StealthField({ fighter }: Props): ReactElement {
  const isOn = isFieldOn(fighter.vitals);
  const [result, lock] = [fieldResult(fighter), fieldLock(fighter)];
  const set = (on: boolean): void => (on && lock ? toast(lock) : fighter.send(technology.switchField(on)));
  return (
    <Row name="Stealth field" aside={<Switch hideLabel label="Stealth field on" checked={isOn} onChange={set} />}>
      {lock && <p className="text-warn">{lock}</p>}
      {result ? (
        <p className="text-muted">
          {isOn ? 'You are hidden, even in plain view.' : 'It hides you even in plain view, but keeps any shield down.'}{' '}
          Spotting you takes a Notice check of{' '}
          <b className="font-semibold text-ink">
            <Explained value={result} />
          </b>
          .
        </p>
      ) : (
        <p className="text-warn">Your offensive action has dropped it until next round.</p>
      )}
      {isOn && fighter.vitals.technology?.field === 'calm' && (
        <CommandButton fighter={fighter} sends={technology.disturbField()} title="An attack does this by itself">
          Mark an offensive action
        </CommandButton>
      )}
    </Row>
  );
}

function Charge({ fighter, piece }: Props & { piece: Piece }): ReactElement {
  const { uid, name, entry } = piece;
  const state = fighter.vitals.technology?.charges?.[uid];
  const weapon = weaponOfCharge(fighter, piece);
  const check = skillCheck(fighter, entry.charge!.setWith);
  const isUsed = state?.stage === 'blown' || state?.stage === 'spent';
  return (
    <Row name={name} aside={<p className="text-xs text-muted">{factsOf(weapon, weapon.specials).join(' · ')}</p>}>
      {state ? (
        <div className="flex items-center justify-between gap-2">
          <p className="text-muted">
            {!isUsed && `Set, to attack at ${formatNumber(state.attack)}. `}
            {STAGES[state.stage]}
          </p>
          <CommandButton fighter={fighter} sends={technology.regainCharge(uid)}>
            {isUsed ? 'New game' : 'Take it up'}
          </CommandButton>
        </div>
      ) : (
        <>
          <p className="text-muted">
            To set it, roll {check.name} ({formatNumber(check.total)}). The result is the attack of its blast.
          </p>
          <RollPanel
            name={`${check.name} to set ${name}`}
            procedure={attempt(fighter, check)}
            onResult={({ rolled }) => fighter.send(technology.setCharge(uid, rolled.faces))}
          />
        </>
      )}
    </Row>
  );
}

function Mending({ fighter, job }: Props & { job: Repair }): ReactElement {
  const { key, name, skill, hours } = job;
  const badge = <Badge tone="bad">{hours ? 'Broken' : `Needs ${valueName(fighter.rules, skill)}`}</Badge>;
  return (
    <Row name={name} aside={badge}>
      <Job
        fighter={fighter}
        name={name}
        work={job}
        onResult={({ rolled, passed, total }, underFire) => {
          fighter.send(technology.repair(key, rolled.faces, underFire));
          if (passed)
            toast(
              `Mended with a roll of ${formatNumber(total)}${hours ? `, in ${counted(hours.total, 'hour')}` : ''}.`,
            );
        }}
      />
      <CommandButton variant="ghost" fighter={fighter} sends={technology.repair(key)}>
        Someone else mends it
      </CommandButton>
    </Row>
  );
}

/** What a fighter's technology needs of them in a fight. */
export function technologyRows(fighter: LiveFighter): ReactNode[] {
  const { sheet, vitals } = fighter;
  const { blasts = [], broken } = vitals.technology ?? {};
  const off = piecesOf(fighter).filter(({ uid }) => sheet.switchedOff?.[uid] && !broken?.includes(uid));
  return [
    blasts[0] !== undefined && <Blast key={`blast ${blasts.length}`} fighter={fighter} name={blasts[0]} />,
    off.length > 0 && (
      <Row key="off" name="Not working now">
        <ul className="text-muted">
          {off.map((piece) => (
            <li key={piece.uid}>
              <b className="font-medium text-ink">{pieceName(piece)}.</b> {sheet.switchedOff![piece.uid]}.
            </li>
          ))}
        </ul>
      </Row>
    ),
    ...repairsOf(fighter).map((job) => <Mending key={`mend ${job.key}`} fighter={fighter} job={job} />),
    (bestField(fighter) ?? isFieldOn(vitals)) && <StealthField key="field" fighter={fighter} />,
    ...chargesOf(fighter).map((piece) => <Charge key={piece.uid} fighter={fighter} piece={piece} />),
  ].filter(Boolean);
}

/** It is not there while it has nothing to ask. */
export function TechnologyCard({ fighter }: Props): ReactElement | undefined {
  const rows = technologyRows(fighter);
  if (rows.length === 0) return undefined;
  return (
    <Card title="Technology">
      <div className="divide-y text-[0.8125rem] leading-snug max-sm:[&_button.rounded-lg]:min-h-11">{rows}</div>
    </Card>
  );
}
