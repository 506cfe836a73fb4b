import { Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Character } from '#core/character/schema.ts';
import { currentCharacter } from '#documents/screens/open-character.ts';
import { portable } from '#documents/rules.ts';
import { Button } from '#ui/button.tsx';
import { ShareDialog } from './share-dialog.tsx';

export function ShareButton(): ReactElement {
  const [shared, setShared] = useState<Character>();
  return (
    <>
      <Button aria-haspopup="dialog" className="max-sm:px-2.5" onClick={() => setShared(portable(currentCharacter()))}>
        <Share2 />
        <span className="max-sm:sr-only">Share</span>
      </Button>
      {shared && <ShareDialog character={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
