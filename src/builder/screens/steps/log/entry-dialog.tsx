import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { z } from 'zod';
import { writeAt } from '#core/character/edits.ts';
import { changedFields } from '#core/character/same.ts';
import type { Character, LedgerEntry, Path } from '#core/character/schema.ts';
import { experienceFromGame, logOf } from '#core/engine/log.ts';
import { allOf, formatNumber, signed } from '#core/rules/format.ts';
import { edit, editThing, useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { FormDialog } from '#ui/form-dialog.tsx';
import { FormNumberField } from '#ui/form-number-field.tsx';
import { TextField } from '#ui/text-field.tsx';
import { lineOfText } from './fields.ts';

const entryForm = z.object({ note: lineOfText, experience: z.int().nullable(), credits: z.int().nullable() });
const gameForm = entryForm.refine(({ experience }) => experience !== null, {
  path: ['experience'],
  error: 'Enter the award, or 0.',
});
const otherForm = entryForm.refine(({ note, experience, credits }) => note || experience || credits, {
  path: ['note'],
  error: 'Enter a note or an amount.',
});

/** A new game, another new entry, or the one to change. */
export type Subject = 'game' | 'other' | LedgerEntry;

function useAwardHint(award: number | null): string | undefined {
  const sheet = useSheet();
  const { total, lines } = sheet.values['experience-per-game'];
  if (total === 0) return undefined;
  const sources = allOf(lines.filter(({ amount }) => amount !== 0).map(({ label }) => label));
  const result = award === null ? '' : `: you get ${formatNumber(experienceFromGame(sheet, award))} XP`;
  return `${signed(total)} for ${sources}${result}.`;
}

export function EntryDialog({ subject, onClose }: { subject: Subject; onClose: () => void }): ReactElement {
  const character = useCharacter();
  const sheet = useSheet();
  const isGame = subject === 'game';
  const saved = typeof subject === 'string' ? undefined : subject;
  const title = isGame ? 'Record a game' : saved ? 'Change a log entry' : 'Add a log entry';
  const gameName = isGame ? `Game ${logOf(character, sheet).games + 1}` : undefined;
  const start = { note: saved?.note ?? '', experience: saved?.experience ?? null, credits: saved?.credits ?? null };
  const { control, register, handleSubmit, formState } = useForm({
    resolver: zodResolver(isGame ? gameForm : otherForm),
    defaultValues: start,
  });
  const awardHint = useAwardHint(useWatch({ control, name: 'experience' }));

  const save = handleSubmit((typed) => {
    const { note, experience, credits } = typed;
    const fields = isGame
      ? { kind: 'game', note: note || gameName, experience: experienceFromGame(sheet, experience ?? 0), credits }
      : changedFields(start, typed);
    function write(draft: Character, path: Path): void {
      for (const [key, value] of Object.entries(fields)) writeAt(draft, [...path, key], value || undefined);
    }
    if (saved) editThing(saved.uid, title, write);
    else edit(title, (draft) => write(draft, ['ledger', draft.ledger?.length ?? 0]));
    onClose();
  });

  return (
    <FormDialog
      title={title}
      description={isGame ? 'Enter what your GM gave out.' : 'Put a minus sign before what you pay or lose.'}
      action={saved ? 'Save' : 'Add to the log'}
      onSubmit={save}
      onClose={onClose}
    >
      <FormNumberField
        control={control}
        name="experience"
        label={isGame ? 'Experience awarded' : 'Experience'}
        allowNegative={!isGame}
        hint={isGame && awardHint}
      />
      <FormNumberField control={control} name="credits" label="Credits" allowNegative />
      <TextField
        label="Note"
        className="col-span-full"
        placeholder={gameName ?? 'A bribe, a reward, the rent'}
        error={formState.errors.note?.message}
        {...register('note')}
      />
    </FormDialog>
  );
}
