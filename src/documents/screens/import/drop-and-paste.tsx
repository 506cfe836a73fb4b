import { FileDown } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Source } from './import-files.ts';

function sourceIn(transfer: DataTransfer | null): Source {
  if (transfer?.files.length) return [...transfer.files];
  return (transfer?.getData('text/plain') || transfer?.getData('text/uri-list') || '').trim();
}

/** Takes whatever is dropped or pasted anywhere on the page, and covers the page while something is dragged over it. */
export function DropAndPaste({ onSource }: { onSource: (source: Source) => void }): ReactNode {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent((event: Event, transfer: DataTransfer | null) => {
    const source = sourceIn(transfer);
    if (source.length === 0) return;
    event.preventDefault();
    onSource(source);
  });

  useEffect(() => {
    const listening = new AbortController();
    function on<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
      addEventListener(type, listener, { signal: listening.signal });
    }
    // A card is a link, so it can be dragged too. That is not an import.
    let isOwn = false;
    // Entering an element comes before leaving the last, so only leaving the window brings this to 0.
    let depth = 0;
    function setDepth(next: number): void {
      depth = Math.max(0, next);
      setOver(depth > 0 && !isOwn);
    }
    on('dragstart', () => (isOwn = true));
    on('dragend', () => (isOwn = false));
    on('dragenter', () => setDepth(depth + 1));
    on('dragleave', () => setDepth(depth - 1));
    on('dragover', (event) => isOwn || event.preventDefault());
    on('drop', (event) => {
      setDepth(0);
      if (!isOwn) take(event, event.dataTransfer);
    });
    on('paste', (event) => {
      const isTyping = event.target instanceof Element && event.target.matches('textarea, input:not([type=file])');
      if (!isTyping) take(event, event.clipboardData);
    });
    return () => listening.abort();
  }, []);

  return (
    isOver && (
      <div className="pointer-events-none fixed inset-0 z-50 animate-fade bg-page/90 p-4 backdrop-blur-sm sm:p-8">
        <div className="flex h-full flex-col items-center justify-center rounded-3xl border-2 border-dashed border-accent px-4 text-center">
          <FileDown className="size-14 text-accent" strokeWidth={1.5} />
          <p className="mt-4 font-display text-2xl font-bold">Drop to import</p>
          <p className="mt-1 text-base text-muted">Character files, PDF sheets, backups or links</p>
        </div>
      </div>
    )
  );
}
