import type { ReactElement } from 'react';
import { classes } from './classes.ts';
import { Icon } from './icon.tsx';

interface EmblemProps {
  portrait?: string;
  icon?: string;
  /** Give it a size. */
  className: string;
}

/** A character's portrait, or else their race's emblem. */
export function Emblem({ portrait, icon, className }: EmblemProps): ReactElement {
  const frame = classes('shrink-0 rounded-xl border bg-linear-to-br from-accent-soft to-raised', className);
  if (portrait) return <img src={portrait} alt="" className={classes(frame, 'object-cover object-top')} />;
  return (
    <span className={classes(frame, 'grid place-items-center', icon ? 'text-accent' : 'text-muted')}>
      <Icon name={icon ?? 'astronaut-helmet'} className="size-3/5" />
    </span>
  );
}
