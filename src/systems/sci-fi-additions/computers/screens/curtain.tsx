import { Eye } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '#ui/button.tsx';
import { facePlayers, isCovered, uncover } from '#systems/sci-fi-additions/computers/cover.ts';

/** Marks a screen that a player may hold. However it is left, the designs are then behind the curtain. */
export function useFacingPlayers(): void {
  useEffect(facePlayers, []);
}

export function Curtain({ children }: { children: ReactNode }): ReactNode {
  const [isDrawn, setDrawn] = useState(isCovered);
  if (!isDrawn) return children;
  function open(): void {
    uncover();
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
