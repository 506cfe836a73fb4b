import { Eye, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { cast } from '#play/encounter/cast.ts';
import type { Participant } from '#play/encounter/participant.ts';
import type { Row } from '#play/encounter/rows.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import type { Open } from './parts.ts';

/** Those who wait outside the order, and whom nobody can attack. */
export function Reinforcements({ rows, onOpen }: { rows: Row<Participant>[]; onOpen: Open }): ReactElement | undefined {
  if (rows.length === 0) return undefined;
  return (
    <section className="rounded-xl border border-dashed border-line-strong/60 pt-2.5 pr-1 pb-1 pl-3">
      <h2 className="eyebrow">Hidden reinforcements</h2>
      <ul aria-label="Hidden reinforcements" className="divide-y divide-line/60 max-sm:[&_button]:min-h-11">
        {rows.map(({ id, name, lead, members, isGroup }) => (
          <li key={id} aria-label={name} className="flex items-center gap-1.5 py-1">
            <button
              type="button"
              className="min-h-8 min-w-0 flex-1 truncate rounded-sm text-left hover:text-accent"
              onClick={() => onOpen(lead, 'sheet')}
            >
              <b className="font-display text-[0.9375rem] font-semibold">
                {name} {isGroup && `× ${members.length}`}
              </b>{' '}
              <span className="text-xs text-muted">
                Level {lead.sheet.level} {lead.sheet.title}
              </span>
            </button>
            <Button aria-label={`Reveal ${name}`} onClick={() => lead.act(cast.reveal(id))}>
              <Eye /> Reveal
            </Button>
            <IconButton label={`Remove ${name}`} className="max-sm:w-11" onClick={() => lead.act(cast.removeRow(id))}>
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
