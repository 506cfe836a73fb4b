import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { writeAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import { useEdit } from '#documents/screens/open-character.ts';
import { IconButton } from '#ui/icon-button.tsx';

type RefundButtonProps = { name: string } & ({ path: Path } | { onRemove: (name: string) => void });

/** Removes something bought: whatever is at `path`, or by `onRemove` where there is more to do. */
export function RefundButton({ name, ...how }: RefundButtonProps): ReactElement {
  const edit = useEdit();
  const label = `Remove ${name}`;
  function remove(): void {
    if ('path' in how) edit(label, (draft) => writeAt(draft, how.path, undefined));
    else how.onRemove(name);
  }
  return (
    <IconButton size="sm" label={label} title="Remove and refund" onClick={remove}>
      <Trash2 />
    </IconButton>
  );
}
