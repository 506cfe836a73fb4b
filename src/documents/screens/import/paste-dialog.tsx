import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormDialog } from '#ui/form-dialog.tsx';
import { TextArea } from '#ui/text-area.tsx';

interface PasteDialogProps {
  what?: string;
  onPaste: (text: string) => void;
  onClose: () => void;
}

/** For phones, which have no Ctrl+V. */
export function PasteDialog({ what = 'a character', onPaste, onClose }: PasteDialogProps): ReactElement {
  const { register, handleSubmit, formState } = useForm<{ text: string }>();
  const submit = handleSubmit(({ text }) => {
    onClose();
    onPaste(text);
  });
  return (
    <FormDialog
      title={`Paste ${what}`}
      description={`One or more share links, from any copy of this app, or the text of ${what} file.`}
      action="Import"
      onSubmit={submit}
      onClose={onClose}
    >
      <TextArea
        label="Link or text"
        rows={6}
        spellCheck={false}
        autoCapitalize="off"
        className="col-span-full"
        error={formState.errors.text?.message}
        {...register('text', { required: 'Paste a link or a file’s text first.' })}
      />
    </FormDialog>
  );
}
