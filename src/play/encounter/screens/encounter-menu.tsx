import { Copy, Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { encounterName, type Filed } from '#play/encounter/filing.ts';
import { stages } from '#play/encounter/stages.ts';
import { RenameDialog } from '#ui/rename-dialog.tsx';
import { addressOf, duplicateEncounter, removeEncounter, sendTo } from './actions.ts';
import { MoreMenu } from './menu.tsx';

/** `isOpen` if it is the page on show, which a copy or the list then takes the place of. */
export function EncounterMenu({ filed, isOpen }: { filed: Filed; isOpen?: boolean }): ReactElement {
  const [, navigate] = useLocation();
  const [isRenaming, setRenaming] = useState(false);
  const name = encounterName(filed.data);
  function duplicate(): void {
    const id = duplicateEncounter(filed);
    if (id && isOpen) navigate(addressOf(id));
  }
  function remove(): void {
    if (isOpen) navigate('/encounters');
    void removeEncounter(filed);
  }
  return (
    <>
      <MoreMenu
        name={name}
        items={[
          { label: 'Rename', Glyph: Pencil, act: () => setRenaming(true) },
          { label: 'Duplicate', Glyph: Copy, act: duplicate },
          { label: 'Delete', Glyph: Trash2, act: remove },
        ]}
      />
      {isRenaming && (
        <RenameDialog
          shown={name}
          name={name}
          ifEmpty="An encounter needs a name."
          onRename={(to) => sendTo(filed.id, stages.describe('name', to))}
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}
