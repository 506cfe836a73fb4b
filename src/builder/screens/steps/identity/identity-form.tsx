import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { writeAt } from '#core/character/edits.ts';
import { placeOf } from '#ui/reveal.ts';
import { edit, useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { Switch } from '#ui/switch.tsx';
import { TextArea } from '#ui/text-area.tsx';
import { TextField } from '#ui/text-field.tsx';
import { type Identity, identitySchema } from './schema.ts';
import { useSavedField } from './use-saved-field.ts';

/** The boxes grow with their text, up to most of the screen. */
const GROWS = 'col-span-full [&_textarea]:field-sizing-content [&_textarea]:max-h-[60dvh] [&_textarea]:min-h-26';

function useBuildHint(): string {
  const { characteristics } = useCharacter();
  const { body, values } = useSheet();
  if (!characteristics) return 'Once you have characteristics, your Size will suggest a height and weight.';
  return `Size ${values.size.total} suggests a height of ${body.height} and a weight of ${body.weight}.`;
}

export function IdentityForm(): ReactElement {
  const { name = '', player = '', looks = '', background = '', notes = '', notesPrivate = false } = useCharacter();
  const form = useForm<Identity>({
    resolver: zodResolver(identitySchema),
    mode: 'onChange',
    defaultValues: { name, player, looks, background, notes },
  });
  return (
    <div className="panel grid gap-4 p-4 @lg:grid-cols-2">
      <div {...placeOf(['name'])} className="min-w-0">
        <TextField label="Name" spellCheck={false} {...useSavedField(form, 'name')} />
      </div>
      <TextField label="Player" spellCheck={false} {...useSavedField(form, 'player')} />
      <TextArea
        label="Looks"
        placeholder="What does a stranger notice first?"
        hint={useBuildHint()}
        className={GROWS}
        {...useSavedField(form, 'looks')}
      />
      <TextArea
        label="Background"
        placeholder="Where are you from, and why did you leave?"
        className={GROWS}
        {...useSavedField(form, 'background')}
      />
      <TextArea
        label="Notes"
        placeholder="Contacts, debts, things agreed with the GM"
        className={notesPrivate ? `${GROWS} print:hidden` : GROWS}
        {...useSavedField(form, 'notes')}
      />
      <Switch
        label="Private notes: keep them out of links and PDFs"
        checked={notesPrivate}
        onChange={(isPrivate) =>
          edit(isPrivate ? 'Make the notes private' : 'Share the notes', (draft) =>
            writeAt(draft, ['notesPrivate'], isPrivate || undefined),
          )
        }
        className="col-span-full -mt-2.5 w-fit"
      />
    </div>
  );
}
