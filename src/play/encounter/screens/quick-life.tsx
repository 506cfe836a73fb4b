import { Diff, Minus, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { Participant } from '#play/encounter/participant.ts';
import type { Row } from '#play/encounter/rows.ts';
import { play } from '#play/fighter-commands.ts';
import { canAct } from '#play/initiative.ts';
import { moved } from '#play/pool.ts';
import { lifeLeft, shieldLeft } from '#play/standing.ts';
import { announce } from '#ui/announcer.tsx';
import { Button } from '#ui/button.tsx';
import { Meter } from '#ui/meter.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Popover } from '#ui/popover.tsx';
import { Select } from '#ui/select.tsx';

const focus = (box: HTMLInputElement | null): void => box?.focus();
const wholeLife = ({ sheet }: Participant): number => sheet.values['life-points'].total;
const lifeText = (one: Participant): string => `${formatNumber(lifeLeft(one))}/${formatNumber(wholeLife(one))}`;

function LifeForm({ row, onDone }: { row: Row<Participant>; onDone: () => void }): ReactElement {
  const [amount, setAmount] = useState<number>();
  const [chosen, choose] = useState(row.lead.entry.id);
  const fighter = row.members.find(({ entry }) => entry.id === chosen) ?? row.lead;
  const [left, total] = [lifeLeft(fighter), wholeLife(fighter)];
  function change(sign: 1 | -1): void {
    const move = { loses: sign * (amount ?? 0), most: LIMITS.number };
    const next = total - moved(total - left, move);
    if (next === left) return;
    const note = `Life: ${formatNumber(left)} → ${formatNumber(next)}`;
    fighter.send(play.life(move), note);
    announce(`${fighter.name}: ${formatNumber(next)} life`);
    onDone();
  }
  return (
    <div className="w-64 space-y-2 max-sm:[&_:is(button,.control)]:min-h-11">
      <NumberField
        ref={focus}
        label="Amount"
        hint="Straight to life, past armour and shield."
        max={LIMITS.number}
        value={amount}
        onChange={setAmount}
        onKeyDownCapture={(event) => {
          if (event.key !== 'Enter') return;
          // Or the same press would open this again.
          event.preventDefault();
          change(event.shiftKey ? -1 : 1);
        }}
      />
      {row.isGroup && (
        <Select
          label="Who"
          value={fighter.entry.id}
          options={row.members.map((one) => ({ value: one.entry.id, label: `${one.name} (${lifeText(one)})` }))}
          onChange={({ target }) => choose(target.value)}
        />
      )}
      <div className="flex gap-2 *:flex-1">
        <Button variant="danger" aria-disabled={!amount} onClick={() => change(1)}>
          <Minus /> Damage
        </Button>
        <Button aria-disabled={!amount || left >= total} onClick={() => change(-1)}>
          <Plus /> Heal
        </Button>
      </div>
      <p className="text-xs text-muted pointer-coarse:hidden">Enter damages, and Shift+Enter heals.</p>
    </div>
  );
}

/** A row's life, which opens to take some or give some back. */
export function QuickLife({ row }: { row: Row<Participant> }): ReactElement {
  const { members, lead, isGroup, name } = row;
  const sum = (of: (one: Participant) => number): number => members.reduce((all, one) => all + Math.max(0, of(one)), 0);
  const [left, total] = [sum(lifeLeft), sum(wholeLife)];
  const shield = isGroup ? undefined : lead.sheet.shield?.life.total;
  const [figure, whole] = isGroup
    ? [members.filter(canAct).length, ` of ${members.length} up`]
    : [lifeLeft(lead), `/${formatNumber(total)}`];
  return (
    <Popover
      label={`Damage or heal ${name}`}
      aria-label={`Damage or heal: ${formatNumber(figure)}${whole}`}
      title="Damage or heal"
      aria-keyshortcuts="D"
      className="grid min-h-11 w-full content-center gap-0.5 rounded-lg px-1.5 text-left text-xs whitespace-nowrap text-muted hover:bg-raised aria-expanded:bg-raised sm:min-h-10"
      content={(close) => <LifeForm row={row} onDone={close} />}
    >
      <span className="flex items-baseline">
        <b className="text-sm/4 text-ink">{formatNumber(figure)}</b>
        <span className="whitespace-pre">{whole}</span>
        <Diff className="ml-auto size-3 self-center @max-md:hidden" />
      </span>
      <Meter value={left} max={total} tone={left * 4 <= total ? 'bad' : 'good'} />
      {!!shield && <Meter value={shieldLeft(lead)} max={shield} tone="accent" className="h-0.75!" />}
    </Popover>
  );
}
