import type { ReactElement, ReactNode } from 'react';
import type { Value } from '#core/engine/sheet.ts';
import { classes } from '#ui/classes.ts';
import { Explained } from './explained.tsx';

const NUMBER = 'max-w-full font-display text-2xl/8 font-semibold @2xl:text-3xl/9';

interface TileProps {
  value?: Value;
  /** The value's total by default. */
  text?: string;
  label?: ReactNode;
  /** Its box and colour. */
  className: string;
  /** Under the number. */
  children?: ReactNode;
}

/** A headline number. Its button's ::after covers the tile, so that all of it opens. */
export function Tile({ value, text, label = value?.name, className, children }: TileProps): ReactElement {
  return (
    <div className={classes('relative flex min-w-0 flex-col items-center px-0.5 pt-2.5 pb-1.5 text-center', className)}>
      <p className="flex items-center gap-1 text-xs font-medium whitespace-nowrap text-muted">{label}</p>
      {value ? (
        <Explained
          value={value}
          className={classes(
            NUMBER,
            'outline-none after:absolute after:-inset-px after:rounded-xl after:border after:border-transparent after:outline-accent after:transition-colors hover:after:border-accent focus-visible:after:outline-2 aria-expanded:after:border-accent',
          )}
        >
          {text}
        </Explained>
      ) : (
        <p className={NUMBER}>{text ?? '–'}</p>
      )}
      <div className="text-xs text-muted [&_button]:relative">{children}</div>
    </div>
  );
}
