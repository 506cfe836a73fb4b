import { Diff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import type { Command } from '#play/command.ts';
import type { Participant } from '#play/encounter/participant.ts';
import type { Row } from '#play/encounter/rows.ts';
import { canAct } from '#play/initiative.ts';
import { lifeLeft, shieldLeft } from '#play/standing.ts';
import { Meter } from '#ui/meter.tsx';
import { Popover } from '#ui/popover.tsx';
import { Select } from '#ui/select.tsx';
import { LifeForm } from './life-form.tsx';

const wholeLife = ({ sheet }: Participant): number => sheet.values['life-points'].total;
const lifeText = (one: Participant): string => `${formatNumber(lifeLeft(one))}/${formatNumber(wholeLife(one))}`;

function RowLife({ row, onDone }: { row: Row<Participant>; onDone: () => void }): ReactElement {
  const [chosen, choose] = useState(row.lead.entry.id);
  const fighter = row.members.find(({ entry }) => entry.id === chosen) ?? row.lead;
  function send(command: Command, note: string): void {
    fighter.send(command, note);
    onDone();
  }
  return (
    <div className="w-64">
      <LifeForm fighter={fighter} onSend={send}>
        {row.isGroup && (
          <Select
            label="Who"
            value={fighter.entry.id}
            options={row.members.map((one) => ({ value: one.entry.id, label: `${one.name} (${lifeText(one)})` }))}
            onChange={({ target }) => choose(target.value)}
          />
        )}
      </LifeForm>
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
      content={(close) => <RowLife row={row} onDone={close} />}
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
