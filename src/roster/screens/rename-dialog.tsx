import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { LIMITS } from '#core/character/limits.ts';
import { nameOf } from '#documents/summary-text.ts';
import { characterSchema } from '#systems/registry.ts';
import { FormDialog } from '#ui/form-dialog.tsx';
import { TextField } from '#ui/text-field.tsx';
import { renameEntry } from './actions.ts';
import type { RosterEntry } from '#documents/roster.ts';

const schema = characterSchema.pick({ name: true });
const TOO_LONG = `A name can have up to ${LIMITS.lineLength} characters.`;

export function RenameDialog({ entry, onClose }: { entry: RosterEntry; onClose: () => void }): ReactElement {
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(schema),
    defaultValues: { name: entry.name },
  });
  const submit = handleSubmit(({ name = '' }) => {
    if (name !== entry.name) renameEntry(entry, name);
    onClose();
  });
  return (
    <FormDialog title={`Rename ${nameOf(entry)}`} action="Rename" onSubmit={submit} onClose={onClose}>
      <TextField
        label="Name"
        spellCheck={false}
        className="col-span-full"
        error={formState.errors.name && TOO_LONG}
        onFocus={({ target }) => target.select()}
        {...register('name')}
      />
    </FormDialog>
  );
}
