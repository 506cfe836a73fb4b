import type { ReactElement } from 'react';
import type { Die } from '#core/engine/generation.ts';
import { classes } from './classes.ts';

function dieText({ face, gives }: Die): string {
  if (gives === undefined) return `${face}, dropped`;
  return gives === face ? String(face) : `${face}, raised to ${gives}`;
}

/** Every d10 as it fell. */
export function DiceTray({ dice }: { dice: Die[] }): ReactElement {
  return (
    <ol aria-label="Dice rolled" className="flex flex-wrap items-center gap-1.5">
      {dice.map((die, index) => (
        <li
          key={index}
          title={dieText(die)}
          className={classes(
            'flex animate-rise items-center font-display font-semibold',
            die.gives === undefined ? 'text-muted' : 'text-accent',
          )}
        >
          <span className="sr-only">{dieText(die)}</span>
          <span aria-hidden className="relative grid size-10 place-items-center">
            <svg
              viewBox="0 0 40 40"
              className={classes(
                'absolute inset-0 stroke-current',
                die.gives === undefined ? 'fill-none opacity-50' : 'fill-accent-soft',
              )}
            >
              <path d="M20 1.5 38 17v8L20 38.5 2 25v-8z" strokeLinejoin="round" strokeWidth="1.5" />
            </svg>
            <span className={classes('relative pt-0.5', die.gives !== die.face && 'line-through')}>{die.face}</span>
          </span>
          {die.gives !== undefined && die.gives !== die.face && (
            <span aria-hidden className="pr-1 pl-0.5">
              →{die.gives}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
