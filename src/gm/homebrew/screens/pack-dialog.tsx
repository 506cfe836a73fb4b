import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { z } from 'zod';
import type { HomebrewPack } from '#core/rules/schema/homebrew.ts';
import { changePack, newPack } from '#gm/homebrew/packs.ts';
import { FormDialog } from '#ui/form-dialog.tsx';
import { TextArea } from '#ui/text-area.tsx';
import { TextField } from '#ui/text-field.tsx';
import type { FieldProps } from '#ui/field.tsx';

const line = z.string().trim().max(200, 'Keep it to 200 letters.');
const details = z.object({
  name: line.min(1, 'Give the pack a name.'),
  author: line,
  about: z.string().trim().max(5000, 'Keep it to 5,000 letters.'),
});

/** Names a new pack, or renames one. */
export function PackDialog({ pack, onClose }: { pack?: HomebrewPack; onClose: () => void }): ReactElement {
  const [, navigate] = useLocation();
  const { register, handleSubmit, formState } = useForm({
    resolver: zodResolver(details),
    defaultValues: { name: pack?.name ?? '', author: pack?.author ?? '', about: pack?.about ?? '' },
  });
  const field = (key: keyof typeof details.shape): Partial<FieldProps> => ({
    className: 'col-span-full',
    error: formState.errors[key]?.message,
    ...register(key),
  });
  const submit = handleSubmit(({ name, author, about }) => {
    const target = pack ?? newPack(name);
    const isChanged = changePack(target, (draft) => {
      Object.assign(draft, { name, author, about });
      if (!author) delete draft.author;
      if (!about) delete draft.about;
    });
    if (!isChanged) return;
    onClose();
    navigate(`/homebrew/${target.id}`);
  });
  return (
    <FormDialog
      title={pack ? 'Rename the pack' : 'New pack'}
      action={pack ? 'Save' : 'Create'}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label="Name" {...field('name')} />
      <TextField label="Author (optional)" {...field('author')} />
      <TextArea label="About (optional)" rows={3} {...field('about')} />
    </FormDialog>
  );
}
