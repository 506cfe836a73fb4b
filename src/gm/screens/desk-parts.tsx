import { ArrowLeft, ClipboardPaste, Download, type LucideIcon, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { downloadRaw } from '#documents/screens/download-character.ts';
import { PasteDialog } from '#documents/screens/import/paste-dialog.tsx';

// What every tab of the GM's desk is made of.

export function BackLink({ href, children }: { href: string; children: string }): ReactElement {
  return (
    <Link href={href} className="mb-1 flex w-fit max-w-full items-center gap-1 py-1 text-muted hover:text-ink">
      <ArrowLeft className="size-4 shrink-0" /> <span className="truncate">{children}</span>
    </Link>
  );
}

interface DeskHeadingProps {
  title: string;
  about?: ReactNode;
  /** The page's controls, with the main one last. */
  children?: ReactNode;
}

export function DeskHeading({ title, about, children }: DeskHeadingProps): ReactElement {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0 grow basis-64 wrap-break-word">
        <h1 className="font-display text-2xl font-bold sm:text-3xl">{title}</h1>
        {about && <p className="mt-1 whitespace-pre-line text-muted">{about}</p>}
      </div>
      {children && (
        <div className="flex flex-wrap items-end gap-2 max-sm:w-full max-sm:*:not-[[title]]:grow print:hidden">
          {children}
        </div>
      )}
    </div>
  );
}

export function EmptyTab(props: { Glyph: LucideIcon; title: string; children: ReactNode }): ReactElement {
  const { Glyph, title, children } = props;
  return (
    <div className="flex flex-col items-center rounded-2xl border-2 border-dashed px-5 py-14 text-center">
      <Glyph className="size-12 text-accent" strokeWidth={1.5} />
      <h2 className="mt-4 font-display text-xl font-bold text-balance">{title}</h2>
      <p className="mt-2 max-w-lg text-base text-pretty text-muted">{children}</p>
    </div>
  );
}

export function PasteButton({ what, onPaste }: { what: string; onPaste: (text: string) => void }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <ClipboardPaste /> Paste
      </Button>
      {isOpen && <PasteDialog what={what} onPaste={onPaste} onClose={() => setOpen(false)} />}
    </>
  );
}

interface UnopenedProps {
  /** "A pack". */
  what: string;
  kind: string;
  unreadable: string;
  raw: unknown;
  onRemove: () => void;
}

/** A record that is damaged, or from a newer release. */
export function Unopened({ what, kind, unreadable, raw, onRemove }: UnopenedProps): ReactElement {
  return (
    <Notice tone="error">
      <p>
        <b className="font-semibold">{what} cannot be opened.</b> {unreadable} It is kept just as it was found.
      </p>
      <div className="mt-2 flex gap-2">
        <Button size="sm" onClick={() => downloadRaw(raw, `Rescued ${kind}`)}>
          <Download /> Download
        </Button>
        <Button size="sm" onClick={onRemove}>
          <Trash2 /> Remove
        </Button>
      </div>
    </Notice>
  );
}
