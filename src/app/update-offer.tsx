import { RefreshCw } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from '#ui/button.tsx';
import { watchForUpdates } from './updates.ts';

/** Unlike a toast, it stays until it is answered. */
export function UpdateOffer(): ReactElement {
  const [offer, setOffer] = useState<{ accept: () => void }>();
  useEffect(() => {
    // Where service workers are off, as on plain HTTP, the app still works online.
    if (import.meta.env.PROD) watchForUpdates((accept) => setOffer({ accept })).catch(() => undefined);
  }, []);

  return (
    <div aria-live="polite" className="fixed bottom-20 left-3 z-30 max-sm:right-3 lg:bottom-2 print:hidden">
      {offer && (
        <section
          aria-label="Update"
          className="panel flex animate-rise items-center gap-2 border-accent/60 bg-raised py-1.5 pr-1.5 pl-4 shadow-xl shadow-black/25"
        >
          <RefreshCw className="size-4 shrink-0 text-accent max-sm:hidden" />
          <p className="flex-1 pr-2">A new version is ready.</p>
          <Button size="sm" variant="primary" onClick={offer.accept}>
            Update
          </Button>
          <Button size="sm" onClick={() => setOffer(undefined)}>
            Later
          </Button>
        </section>
      )}
    </div>
  );
}
