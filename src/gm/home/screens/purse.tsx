import { Minus, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { formatCredits, formatNumber, oneLine, signed } from '#core/rules/format.ts';
import { newId } from '#documents/storage/new-id.ts';
import { type Home, HOME_LIMITS, type PurseLine, totalOf } from '#gm/home/records.ts';
import { dayName, dayOf } from '#gm/home/games.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { TextField } from '#ui/text-field.tsx';
import { toast } from '#ui/toast.tsx';

const SHOWN = 4;

type Change = (recipe: (draft: Home) => unknown) => boolean;

function add(change: Change, line: PurseLine): boolean {
  return change((draft) => draft.purse?.some(({ id }) => id === line.id) || (draft.purse ??= []).push(line));
}

function remove(change: Change, line: PurseLine): void {
  if (!change((draft) => (draft.purse = draft.purse?.filter(({ id }) => id !== line.id)))) return;
  toast(`Removed ${signed(line.credits)} CR from the purse’s log.`, { undo: () => add(change, line) });
}

function PurseForm({ count, change }: { count: number; change: Change }): ReactElement {
  const [credits, setCredits] = useState<number>();
  const [what, setWhat] = useState('');
  const [fault, setFault] = useState<string>();
  function enter(sign: number): void {
    if (!credits) return setFault('Type an amount.');
    if (count >= HOME_LIMITS.purseLines) {
      return setFault(
        `The log holds up to ${formatNumber(HOME_LIMITS.purseLines)} lines. Replace old ones with their sum.`,
      );
    }
    if (!add(change, { id: newId(), at: Date.now(), credits: sign * credits, what: what.trim() })) return;
    setCredits(undefined);
    setWhat('');
  }
  function type(value: number | undefined): void {
    setCredits(value);
    setFault(undefined);
  }
  return (
    <div className="grid grid-cols-2 gap-2">
      <NumberField label="Amount" value={credits} error={fault} onChange={type} />
      <TextField
        label="For"
        maxLength={LIMITS.lineLength}
        value={what}
        onChange={({ target }) => setWhat(target.value)}
      />
      <Button onClick={() => enter(1)}>
        <Plus /> Pay in
      </Button>
      <Button onClick={() => enter(-1)}>
        <Minus /> Take out
      </Button>
    </div>
  );
}

interface PurseProps {
  lines: PurseLine[] | undefined;
  /** They last as long as their award does, so they cannot be removed here. */
  awarded: PurseLine[];
  change: Change;
}

export function Purse({ lines = [], awarded, change }: PurseProps): ReactElement {
  const [isWhole, setWhole] = useState(false);
  const all = [...lines, ...awarded].toReversed().toSorted((a, b) => b.at - a.at);
  const total = totalOf(all);
  return (
    <>
      <p role="status" className="flex flex-wrap items-center gap-2 font-display text-2xl font-bold tabular-nums">
        {formatCredits(total)} {total < 0 && <Badge tone="bad">In debt</Badge>}
      </p>
      <PurseForm count={lines.length} change={change} />
      <ul aria-label="The purse’s log" className="divide-y empty:hidden">
        {(isWhole ? all : all.slice(0, SHOWN)).map((line) => (
          <li key={line.id} className="flex items-center gap-2 py-1">
            <p className="min-w-0 grow">
              <bdi>{line.what || (line.credits > 0 ? 'Paid in' : 'Taken out')}</bdi>{' '}
              <span className="block text-xs text-muted">
                {dayName(dayOf(line.at))}
                {awarded.includes(line) && ' · left over from an award'}
              </span>
            </p>
            <b className="font-semibold whitespace-nowrap tabular-nums">{signed(line.credits)}</b>
            {awarded.includes(line) ? (
              <span className="w-11 shrink-0 sm:w-7" />
            ) : (
              <IconButton
                size="sm"
                label={`Remove ${signed(line.credits)} CR ${oneLine(line.what)}`.trim()}
                onClick={() => remove(change, line)}
              >
                <Trash2 />
              </IconButton>
            )}
          </li>
        ))}
      </ul>
      {all.length > SHOWN && (
        <Button size="sm" variant="ghost" onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show the latest only' : `Show all ${formatNumber(all.length)} lines`}
        </Button>
      )}
    </>
  );
}
