import { Check, Ellipsis, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { currentCharacter, useSaveState } from '../store/open-character.ts';
import { Button } from '../ui/button.tsx';
import { downloadCharacter } from './download-character.ts';

/** The explanation covers part of the screen, so it can be put away. The warning in the bar stays. */
function NotSaved(): ReactElement {
  const [explained, setExplained] = useState(true);
  return (
    <>
      <Button
        variant="danger"
        className="max-sm:px-2"
        aria-expanded={explained}
        onClick={() => setExplained(!explained)}
      >
        <TriangleAlert />
        <span className="max-lg:sr-only">Not saved</span>
      </Button>
      {explained && (
        <div
          role="alert"
          className="panel fixed inset-x-3 top-16 z-40 animate-fade border-bad/60 bg-bad-soft p-4 shadow-xl shadow-black/25 sm:left-auto sm:max-w-sm"
        >
          <p>This browser’s storage is full or blocked, so your latest changes may be lost when you close the tab.</p>
          <div className="mt-3 flex gap-2">
            <Button variant="danger" onClick={() => downloadCharacter(currentCharacter())}>
              Export a copy
            </Button>
            <Button variant="ghost" onClick={() => setExplained(false)}>
              Keep working
            </Button>
          </div>
        </div>
      )}
    </>
  );
}

/** Only a failure is read out: "Saving, saved" after every key would drown a screen reader. */
export function SaveStatus(): ReactElement {
  const state = useSaveState();
  if (state === 'failed') return <NotSaved />;
  const [Glyph, text] = state === 'saved' ? [Check, 'Saved'] : [Ellipsis, 'Saving…'];
  return (
    <span title={text} className="flex items-center gap-1 text-xs text-muted max-[360px]:sr-only lg:w-17">
      <Glyph className="size-3.5 shrink-0" />
      <span className="max-lg:sr-only">{text}</span>
    </span>
  );
}
