import { Popover as Radix } from 'radix-ui';
import { type ComponentProps, type ReactElement, type ReactNode, useRef, useState } from 'react';

interface PopoverProps extends Omit<ComponentProps<'button'>, 'content'> {
  /** The popover's accessible name. */
  label: string;
  /** Called only while it is open. */
  content: (close: () => void) => ReactNode;
  align?: 'start' | 'center' | 'end';
}

/** A button that opens a popover. Until then it is only a button, since a screen may have hundreds. */
export function Popover({ label, content, align, ...button }: PopoverProps): ReactElement {
  const [open, setOpen] = useState(false);
  const anchor = useRef<HTMLButtonElement>(null);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        ref={anchor}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        {...button}
      />
      {open && (
        <Radix.Root open onOpenChange={setOpen}>
          <Radix.Anchor virtualRef={anchor} />
          <Radix.Portal>
            <Radix.Content
              aria-label={label}
              // It may scroll, and hold nothing else that the keyboard can reach.
              tabIndex={0}
              align={align}
              sideOffset={6}
              collisionPadding={12}
              onInteractOutside={(event) => {
                // The button closes it by itself.
                if (anchor.current?.contains(event.target as Node)) event.preventDefault();
              }}
              onOpenAutoFocus={(event) => {
                event.preventDefault();
                (event.currentTarget as HTMLElement).focus();
              }}
              onCloseAutoFocus={() => document.activeElement === document.body && anchor.current?.focus()}
              className="panel z-50 max-h-(--radix-popover-content-available-height) max-w-[min(24rem,100vw-1.5rem)] min-w-56 animate-fade overflow-y-auto border-line-strong/60 p-3.5 shadow-xl shadow-black/25 outline-none"
            >
              {content(close)}
            </Radix.Content>
          </Radix.Portal>
        </Radix.Root>
      )}
    </>
  );
}
