import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

type NavButtonProps = ComponentProps<'button'> & { icon: LucideIcon; name: string; status: string };

/** It stands among the steps, and opens a dialog. */
export function NavButton({ icon: Glyph, name, status, ...button }: NavButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="flex w-full items-center gap-2.5 rounded-lg px-2.5 py-1.5 lg:py-1 text-left -outline-offset-2 transition-colors hover:bg-raised/60"
      {...button}
    >
      <Glyph className="size-5.5 shrink-0 p-0.5 text-violet" />
      <span className="min-w-0 leading-tight">
        <span className="block font-medium">{name}</span>
        <span className="mt-0.5 block truncate text-xs text-muted max-lg:max-w-32">{status}</span>
      </span>
    </button>
  );
}
