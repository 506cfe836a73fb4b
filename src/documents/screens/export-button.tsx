import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { currentCharacter } from './open-character.ts';
import { portable } from '#documents/rules.ts';
import { Button, type ButtonProps } from '#ui/button.tsx';
import { downloadCharacter } from './download-character.ts';

/** Downloads the open character's file. A narrow screen has no room for it, and leaves it to Share. */
export function ExportButton(props: ButtonProps): ReactElement {
  return (
    <Button
      title="Download everything about this character as a file, private notes too"
      onClick={() => downloadCharacter(portable(currentCharacter()))}
      {...props}
    >
      <Download />
      Export
    </Button>
  );
}
