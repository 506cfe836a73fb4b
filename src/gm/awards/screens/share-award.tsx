import { Download } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { oneLine } from '#core/rules/format.ts';
import type { Award } from '#documents/exchange/award-file.ts';
import { linkTo } from '#documents/exchange/link.ts';
import { downloadRaw } from '#documents/screens/download-character.ts';
import { LinkBox } from '#sheet/screens/share/link-box.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { ShareList } from './share-list.tsx';

export function ShareAward({ award, onClose }: { award: Award; onClose: () => void }): ReactElement {
  const make = useCallback((address: string) => linkTo(address, award), [award]);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Send ${oneLine(award.name)}`}
      description="One link or file for the whole party. Everyone can see each share, and accepts their own."
      footer={
        <>
          <Button className="max-sm:min-h-11" onClick={() => downloadRaw(award, `Award - ${award.name}`)}>
            <Download /> Download the file
          </Button>
          <Button className="max-sm:min-h-11" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      <div className="space-y-3">
        <LinkBox make={make} />
        <ShareList award={award} />
      </div>
    </Dialog>
  );
}
