import type { ReactElement } from 'react';
import { nameOf } from '#documents/summary-text.ts';
import { findCharacter } from '#documents/library.ts';
import { rulesOf } from '#documents/rules.ts';
import { useRoster } from '#documents/screens/use-roster.ts';
import { creatureFrom } from '#systems/creatures/from-character.ts';
import type { Creature } from '#systems/creatures/schema.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { toast } from '#ui/toast.tsx';

/** Chooses one of the characters in this browser, and gives their stat block. */
export function FromCharacterDialog({
  onPick,
  onClose,
}: {
  onPick: (creature: Creature) => void;
  onClose: () => void;
}): ReactElement {
  const entries = useRoster()?.entries.filter(({ standalone }) => !standalone);
  async function pick(id: string): Promise<void> {
    const found = await findCharacter(id).catch(() => undefined);
    if (found && 'character' in found) onPick(creatureFrom(rulesOf(found.character), found.character));
    else toast('That character cannot be opened.');
  }
  return (
    <Dialog
      open
      size="sm"
      title="Make a creature from a character"
      description="It takes their figures as they are now. The character is not changed."
      onOpenChange={onClose}
    >
      {entries?.length === 0 && <Notice tone="hint">There are no characters in this browser yet.</Notice>}
      <ul className="space-y-1.5">
        {entries?.map((entry) => (
          <li key={entry.id}>
            <button
              type="button"
              className="panel min-h-11 w-full px-3 py-2 text-left wrap-break-word transition-colors hover:border-accent"
              onClick={() => void pick(entry.id)}
            >
              <b className="block font-semibold">{nameOf(entry)}</b>
              <span className="text-xs text-muted">
                {entry.level !== undefined && `Level ${entry.level} `}
                {entry.line}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
