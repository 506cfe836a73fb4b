import { Dices, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { placeOf } from '#ui/reveal.ts';
import { logOf } from '#core/engine/log.ts';
import type { Sheet } from '#core/engine/sheet.ts';
import { allOf, formatNumber, signed } from '#core/rules/format.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Section } from '#builder/screens/kit/section.tsx';
import { EntryDialog, type Subject } from './entry-dialog.tsx';
import { RowButtons } from './row-buttons.tsx';

const NAME = 'w-full py-2 pl-3.5 text-left font-medium wrap-anywhere';
const FIGURE = 'py-2 pl-3 text-right whitespace-nowrap @lg:pl-8';

/** What an entry gave or took, over the total after it. */
function Amount({ amount, total }: { amount?: number; total: number }): ReactElement {
  if (!amount) return <td className={classes(FIGURE, 'text-muted')}>–</td>;
  return (
    <td className={FIGURE}>
      <b className={classes('block font-semibold', amount > 0 ? 'text-good' : 'text-bad')}>{signed(amount)}</b>
      <span className="text-xs text-muted">
        <span className="@max-lg:sr-only">total </span>
        {formatNumber(total)}
      </span>
    </td>
  );
}

/** "50 XP from Been Around". The log's own lines are those under its ruling. */
function startingExperience({ values }: Sheet): string {
  const lines = values.experience.lines.filter(({ ruling, amount }) => ruling !== 'R44' && amount !== 0);
  return allOf(lines.map(({ label, amount }) => `${label} (${formatNumber(amount)} XP)`));
}

export function Entries(): ReactElement {
  const sheet = useSheet();
  const { start, rows } = logOf(useCharacter(), sheet);
  const [subject, setSubject] = useState<Subject>();
  return (
    <Section title="Entries" note="Newest first. Credit totals are before what you spent in the other steps.">
      <div className="flex gap-2 max-sm:*:grow">
        <Button variant="primary" aria-haspopup="dialog" onClick={() => setSubject('game')}>
          <Dices /> Record a game
        </Button>
        <Button aria-haspopup="dialog" onClick={() => setSubject('other')}>
          <Plus /> Add an entry
        </Button>
      </div>
      <div tabIndex={-1} className="panel relative overflow-x-auto outline-none">
        <table aria-label="Log" className="w-full">
          <thead className="text-xs text-muted">
            <tr>
              <th className={NAME}>Entry</th>
              <th className={classes(FIGURE, 'font-medium')}>XP</th>
              <th className={classes(FIGURE, 'font-medium')}>Credits</th>
              <th className="pr-3.5">
                <span className="sr-only">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody className="*:border-t">
            {rows.toReversed().map(({ entry, index, after }) => {
              const name = entry.note || 'Log entry';
              return (
                <tr key={entry.uid} {...placeOf(['ledger', index])}>
                  <th scope="row" className={NAME}>
                    {name}
                  </th>
                  <Amount amount={entry.experience} total={after.experience} />
                  <Amount amount={entry.credits} total={after.credits} />
                  <td className="pr-1.5 pl-1.5 @lg:pl-5">
                    <RowButtons name={name} uid={entry.uid} onEdit={() => setSubject(entry)} />
                  </td>
                </tr>
              );
            })}
            <tr className="bg-raised/50">
              <th scope="row" className={NAME}>
                At the start
                <span className="block text-xs font-normal text-muted">{startingExperience(sheet)}</span>
              </th>
              <td className={FIGURE}>{formatNumber(start.experience)}</td>
              <td className={FIGURE}>{formatNumber(start.credits)}</td>
              <td aria-hidden />
            </tr>
          </tbody>
        </table>
      </div>
      {subject !== undefined && <EntryDialog subject={subject} onClose={() => setSubject(undefined)} />}
    </Section>
  );
}
