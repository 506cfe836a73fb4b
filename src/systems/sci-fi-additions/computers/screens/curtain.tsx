import { Eye } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '#ui/button.tsx';
import { ifAllowed } from '#documents/storage/local.ts';

// Once players have had this browser, the designs are covered in each tab until the GM says that they have it back.

const FACED = 'beyond-science:faced-players';
const LIFTED = 'beyond-science:cover-lifted';

/** For a browser that stores nothing. */
let hasFaced = false;

function isCovered(): boolean {
  return hasFaced || !!ifAllowed(() => localStorage.getItem(FACED) !== null && sessionStorage.getItem(LIFTED) === null);
}

/** Marks a screen that a player may hold. However it is left, the designs are then behind the curtain. */
export function useFacingPlayers(isFacing = true): void {
  useEffect(() => {
    if (!isFacing) return;
    hasFaced = true;
    ifAllowed(() => {
      sessionStorage.removeItem(LIFTED);
      localStorage.setItem(FACED, 'yes');
    });
  }, [isFacing]);
}

export function Curtain({ children }: { children: ReactNode }): ReactNode {
  const [isDrawn, setDrawn] = useState(isCovered);
  if (!isDrawn) return children;
  function open(): void {
    hasFaced = false;
    ifAllowed(() => sessionStorage.setItem(LIFTED, 'yes'));
    setDrawn(false);
  }
  return (
    <section aria-label="For the GM’s eyes only" className="panel max-w-xl space-y-3 p-4">
      <h2 className="font-display text-xl font-semibold">For the GM’s eyes only</h2>
      <p className="text-muted">
        What comes next shows the levels and countermeasures of computer systems. If you are a player, hand the screen
        back.
      </p>
      <Button variant="primary" onClick={open}>
        <Eye /> I am the GM
      </Button>
    </section>
  );
}
