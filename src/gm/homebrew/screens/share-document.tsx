import { Download, Share2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useCallback } from 'react';
import type { DocumentOf, SharedKind } from '#documents/exchange/check-document.ts';
import { linkTo } from '#documents/exchange/link.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { downloadRaw } from '#documents/screens/download-character.ts';
import { LinkBox } from '#sheet/screens/share/link-box.tsx';

/** The Share button of a campaign or a pack. */
export function ShareDocument({
  shared,
  children,
}: {
  shared: DocumentOf<SharedKind>;
  children?: ReactNode;
}): ReactElement {
  const make = useCallback((address: string) => linkTo(address, shared), [shared]);
  return (
    <Dialog
      title={`Share ${shared.name}`}
      description="The link and the file each hold all of it, as it is now. After a change, send it again."
      trigger={
        <Button variant="primary">
          <Share2 /> Share
        </Button>
      }
      footer={
        <Button onClick={() => downloadRaw(shared, shared.name)}>
          <Download /> Download the file
        </Button>
      }
    >
      {children}
      <LinkBox make={make} />
    </Dialog>
  );
}
