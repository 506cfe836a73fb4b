import { type ChangeEvent, useEffect, useRef } from 'react';
import { type UseFormRegisterReturn, type UseFormReturn, useFormState } from 'react-hook-form';
import { writeAt } from '#core/character/edits.ts';
import { edit, useCharacter } from '#documents/screens/open-character.ts';
import { toast } from '#ui/toast.tsx';
import { replaceText } from './replace-text.ts';
import { type Identity, identitySchema } from './schema.ts';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

function fits(name: keyof Identity, text: string): boolean {
  return identitySchema.shape[name].safeParse(text).success;
}

/**
 * The props of a field that is saved at every key, and that follows changes made elsewhere. It has no `maxLength`,
 * which would cut a paste without a word: text that is too long stays in the box, with a message, unsaved.
 */
export function useSavedField(
  { register, getValues, setValue, control }: UseFormReturn<Identity>,
  name: keyof Identity,
): UseFormRegisterReturn & { error?: string } {
  const saved = useCharacter()[name] ?? '';
  const { errors } = useFormState({ control, name });
  const element = useRef<TextControl>(null);

  useEffect(() => {
    if (saved === getValues(name)) return;
    if (element.current) replaceText(element.current, saved);
    setValue(name, saved, { shouldValidate: true });
  }, [saved, name, getValues, setValue]);

  useEffect(
    () => () => {
      if (fits(name, getValues(name))) return;
      toast(`The text under “${name}” was too long, so the last version that fitted was kept.`);
    },
    [name, getValues],
  );

  // The resolver answers later, and a reload would not wait for it.
  function save({ target: { value } }: ChangeEvent<TextControl>): void {
    if (fits(name, value)) edit(`Change the ${name}`, (draft) => writeAt(draft, [name], value), { merge: name });
  }

  const field = register(name, { onChange: save });
  return {
    ...field,
    error: errors[name]?.message,
    ref: (node: TextControl | null) => {
      field.ref(node);
      element.current = node;
    },
  };
}
