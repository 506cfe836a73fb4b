import { useStore } from 'zustand';
import { Check, Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsUnsaved } from './not-saved.tsx';
import { workingCopyStore } from '#documents/working-copy.ts';

/** Only a failure, which every top bar shows, is read out: "Saving, saved" after every key would drown a screen reader. */
export function SaveStatus(): ReactNode {
  const isSaved = useStore(workingCopyStore, (copy) => copy?.isSaved);
  if (useIsUnsaved()) return null;
  const [Glyph, text] = isSaved ? [Check, 'Saved'] : [Ellipsis, 'Saving…'];
  return (
    <span title={text} className="flex items-center gap-1 text-xs text-muted max-[360px]:sr-only lg:w-17">
      <Glyph className="size-3.5 shrink-0" />
      <span className="max-lg:sr-only">{text}</span>
    </span>
  );
}
