import { EyeOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { classes } from '#ui/classes.ts';
import { Icon } from '#ui/icon.tsx';
import { difficultyOf } from '#systems/sci-fi-additions/bridge.ts';
import type { Move } from '#systems/sci-fi-additions/computers/run/moves.ts';
import type { GuardView, View } from '#systems/sci-fi-additions/computers/run/view.ts';
import { MoveButton, type Table } from './move-button.tsx';

const STATES = {
  armed: { name: 'Armed', tone: 'warn' },
  avoided: { name: 'Avoided', tone: 'accent' },
  deactivated: { name: 'Deactivated', tone: 'good' },
  triggered: { name: 'Triggered', tone: 'bad' },
  spent: { name: 'Spent', tone: 'neutral' },
} as const;

/** The moves that stand on their countermeasure's card. */
export const BYPASSES: Partial<Record<Move['do'], string>> = {
  deactivate: 'Deactivate',
  avoid: 'Avoid',
  reactivate: 'Reactivate',
};

export function Block({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label={title} className="@container space-y-2">
      <p className="eyebrow">{title}</p>
      {children}
    </div>
  );
}

function GuardCard({ table, guard, moves }: { table: Table; guard: GuardView; moves: Move[] }): ReactElement {
  const { name, effect, state, isHidden, facts, records } = guard;
  return (
    <div role="group" aria-label={name} className="space-y-2 rounded-xl border p-3 wrap-break-word">
      <div className="flex gap-2.5">
        <Icon name={effect.icon} className={classes('size-8', state === 'triggered' ? 'text-bad' : 'text-accent')} />
        <div className="min-w-0 flex-1">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
            <b className="mr-auto min-w-0 font-display text-base font-semibold">{name}</b>
            {isHidden && (
              <Badge tone="violet">
                <EyeOff /> Hidden
              </Badge>
            )}
            <Badge tone={STATES[state].tone}>{STATES[state].name}</Badge>
          </p>
          <p className="text-xs text-muted">{effect.summary}</p>
          <p className="mt-1 text-xs">{facts.join(' · ')}</p>
        </div>
      </div>
      {records.length > 0 && (
        <ul aria-label="Recorded" className="rounded-lg bg-page px-2.5 py-1.5 text-xs text-muted">
          {records.map((record, index) => (
            <li key={index}>{record}</li>
          ))}
        </ul>
      )}
      <div className="grid gap-2 empty:hidden @xl:auto-cols-fr @xl:grid-flow-col">
        {moves.map((move) => (
          <MoveButton key={move.do} table={table} move={move} label={BYPASSES[move.do]} />
        ))}
      </div>
    </div>
  );
}

export function Findings({ table, view, moves }: { table: Table; view: View; moves: Move[] }): ReactElement {
  return (
    <>
      <Block title="Countermeasures">
        {view.guards.length === 0 && (
          <p className="text-muted">
            {table.isGm ? 'It has none.' : 'None that you know of. Analyze shows any that are there.'}
          </p>
        )}
        {view.guards.map((guard) => (
          <GuardCard
            key={guard.key}
            table={table}
            guard={guard}
            moves={moves.filter((move) => move.on === guard.key && BYPASSES[move.do])}
          />
        ))}
      </Block>
      {view.files.length > 0 && (
        <Block title="Files">
          {view.files.map(({ key, name, text, target }) => (
            <div key={key} className="rounded-xl border px-3 py-2 wrap-break-word">
              <p className="flex flex-wrap items-center justify-between gap-x-2">
                <b className="min-w-0 font-semibold">{name}</b>
                {target !== undefined && (
                  <Badge tone="violet">
                    <EyeOff /> Hidden: target {target} · difficulty {difficultyOf(table.scene.rules, target).target}
                  </Badge>
                )}
              </p>
              {text && <p className="whitespace-pre-line text-muted">{text}</p>}
            </div>
          ))}
        </Block>
      )}
    </>
  );
}

const TONES = { good: 'text-good', bad: 'text-bad' };

export function Entries({ entries }: { entries: View['journal'] }): ReactElement[] {
  return entries.map(({ text, tone }, index) => (
    <p key={index} className={classes('wrap-break-word', tone && TONES[tone])}>
      {text}
    </p>
  ));
}
