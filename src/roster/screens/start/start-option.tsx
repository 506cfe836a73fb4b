import type { LucideIcon } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { classes } from '#ui/classes.ts';

interface StartOptionProps {
  title: string;
  about: string;
  Glyph: LucideIcon;
  /** The player came for this one: it is scrolled to, and has the focus. */
  wanted?: boolean;
  className?: string;
  children: ReactNode;
}

/** One way to start. */
export function StartOption({ title, about, Glyph, wanted, className, children }: StartOptionProps): ReactElement {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (wanted) section.current?.focus();
  }, [wanted]);
  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label={title}
      className={classes('flex flex-col gap-3.5 outline-none', className)}
    >
      <div className="flex gap-3">
        <Glyph className="mt-1 size-5 shrink-0 text-accent" />
        <div>
          <h2 className="font-display text-lg font-semibold">{title}</h2>
          <p className="text-muted">{about}</p>
        </div>
      </div>
      {children}
    </section>
  );
}
