import { Gift, Share2 } from 'lucide-react';
import { type ReactElement, Suspense, useState } from 'react';
import type { Award } from '#documents/exchange/award-file.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';
import { awardFrom, awards } from '#gm/awards/awards.ts';
import { Button, type ButtonProps } from '#ui/button.tsx';
import { AwardDialog, type AwardStart } from './award-dialog.tsx';
import { ShareAward } from './share-award.tsx';

/** Opens the form, and then the link. For an encounter whose loot has been given, it offers that award's link again. */
export function AwardButton({
  start,
  ...look
}: { start?: AwardStart } & Pick<ButtonProps, 'variant' | 'size'>): ReactElement {
  const given = awardFrom(start?.from, useDocuments(awards))?.record.award;
  const [shown, setShown] = useState<Award | 'form'>();
  const close = (): void => setShown(undefined);
  return (
    <>
      <Button
        variant={given ? 'outline' : 'primary'}
        {...look}
        className="max-sm:min-h-11"
        aria-haspopup="dialog"
        onClick={() => setShown(given ?? 'form')}
      >
        {given ? <Share2 /> : <Gift />} {given ? 'Awarded: share again' : 'Award'}
      </Button>
      <Suspense>
        {shown === 'form' ? (
          <AwardDialog start={start} onGiven={setShown} onClose={close} />
        ) : (
          shown && <ShareAward award={shown} onClose={close} />
        )}
      </Suspense>
    </>
  );
}
