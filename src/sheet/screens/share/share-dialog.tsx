import { Download, Printer } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import type { Character } from '#core/character/schema.ts';
import { linkToCharacter } from '#documents/exchange/link.ts';
import { hasPrivateNotes, withoutPrivateNotes } from '#documents/exchange/partial-copy.ts';
import { Button } from '#ui/button.tsx';
import { DialogSection } from '#ui/dialog-section.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { downloadCharacter } from '#documents/screens/download-character.ts';
import { PrintDialog } from '#sheet/screens/print/print-dialog.tsx';
import { LinkBox } from './link-box.tsx';
import { ShareText } from './share-text.tsx';

export function ShareDialog({ character, onClose }: { character: Character; onClose: () => void }): ReactElement {
  const makeLink = useCallback((address: string) => linkToCharacter(address, character), [character]);
  const [isPrinting, setPrinting] = useState(false);
  const hasSecrets = hasPrivateNotes(character);
  const notes = hasSecrets ? 'Your private notes and portrait stay out.' : 'Notes go with it; the portrait does not.';
  if (isPrinting) return <PrintDialog character={character} onClose={onClose} />;
  return (
    <Dialog open title={`Share ${character.name?.trim() || 'this character'}`} onOpenChange={onClose}>
      <div className="divide-y">
        <DialogSection
          title="Link"
          note={`Everything as it is now travels inside the link, through no server. ${notes}`}
        >
          <LinkBox make={makeLink} />
        </DialogSection>
        <DialogSection
          title="File"
          note="With the portrait, for your GM or another device. The PDF can be imported too."
        >
          <div className="flex flex-wrap gap-2">
            <Button onClick={() => downloadCharacter(withoutPrivateNotes(character))}>
              <Download /> Download the file
            </Button>
            {hasSecrets && (
              <Button onClick={() => downloadCharacter(character)}>
                <Download /> With my private notes
              </Button>
            )}
            <Button onClick={() => setPrinting(true)}>
              <Printer /> Print options
            </Button>
          </div>
        </DialogSection>
        <DialogSection title="Text" note="For a chat, a wiki or a virtual table.">
          <ShareText character={character} />
        </DialogSection>
      </div>
    </Dialog>
  );
}
