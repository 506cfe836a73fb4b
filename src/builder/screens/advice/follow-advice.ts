import type { MouseEvent } from 'react';
import type { Advice } from './advice.ts';
import { restFocusOn } from '#ui/keep-focus.ts';
import { toast } from '#ui/toast.tsx';
import type { Answer } from '#core/advice/questions.ts';

/** The click handler of a fix or a route. Its button goes with the trouble that it mends. */
export function following({ follow }: Advice, answer: Answer): (event: MouseEvent<HTMLElement>) => void {
  return ({ currentTarget, detail }) => {
    // The second click of a double one lands on whatever has moved up.
    if (detail > 1) return;
    // Not on the next fix, which a second Enter would apply unread.
    restFocusOn(currentTarget.parentElement!);
    void follow(answer).then((isDone) => {
      // The edit may be on another step, where nothing would show it.
      if (isDone) toast(`Done: ${answer.label}.`);
    });
  };
}
