import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { writeAt } from '#core/character/edits.ts';
import { editThing } from '#documents/screens/open-character.ts';
import { IconButton } from '#ui/icon-button.tsx';

interface RowButtonsProps {
  name: string;
  uid: string | undefined;
  onEdit: () => void;
}

export function RowButtons({ name, uid, onEdit }: RowButtonsProps): ReactElement {
  function remove(button: HTMLElement): void {
    // The button is about to go, so the focus moves to what holds its list.
    button.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    editThing(uid, `Remove ${name}`, (draft, path) => writeAt(draft, path, undefined));
  }
  return (
    <div className="flex justify-end">
      <IconButton size="sm" label={`Edit ${name}`} aria-haspopup="dialog" onClick={onEdit}>
        <Pencil />
      </IconButton>
      <IconButton size="sm" label={`Remove ${name}`} onClick={({ currentTarget }) => remove(currentTarget)}>
        <Trash2 />
      </IconButton>
    </div>
  );
}
