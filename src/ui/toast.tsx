import { X } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { create } from 'zustand';
import { oneLine } from '#core/rules/format.ts';
import { Button } from './button.tsx';
import { IconButton } from './icon-button.tsx';

const MOST_AT_ONCE = 3;
const SHOWN_MS = 6000;
const SHOWN_WITH_ACTION_MS = 12_000;

interface Toast {
  id: number;
  message: string;
  /** A later toast on the same topic takes its place. */
  topic?: string;
  action?: { label: string; onClick: () => void };
  /** It waits until the player is done with it. */
  isLasting?: boolean;
}

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

interface Options extends Omit<Toast, 'id' | 'message'> {
  /** In place of an action. It may hold the only copy of something, so its toast lasts. */
  undo?: () => void;
}

/** Shows a passing message in `<Toasts />`. */
export function toast(message: string, { undo, ...options }: Options = {}): void {
  const { topic, isLasting = !!undo, action = undo && { label: 'Undo', onClick: undo } } = options;
  const added = { id: ++lastId, message: oneLine(message), action, topic, isLasting };
  const stays = (other: Toast, index: number, all: Toast[]): boolean =>
    (topic === undefined || other.topic !== topic) &&
    (other.isLasting || (other.message !== added.message && index > all.length - MOST_AT_ONCE));
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter(stays), added] }));
}

function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other.id !== id) }));
}

function ToastCard({ id, message, action, isLasting }: Toast): ReactElement {
  // It waits while the player is pointing at it or has tabbed into it.
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held || isLasting) return undefined;
    const timer = setTimeout(() => dismiss(id), action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, action, isLasting, held]);

  function act(): void {
    dismiss(id);
    action?.onClick();
  }

  return (
    <div
      data-toast
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocusCapture={() => setHeld(true)}
      onBlurCapture={() => setHeld(false)}
      className="panel pointer-events-auto flex w-full animate-rise items-center gap-2 border-line-strong/60 bg-raised py-1.5 pr-1.5 pl-4 shadow-xl shadow-black/25 max-w-md in-data-scroll-locked:not-last:hidden"
    >
      <p className="min-w-0 flex-1 py-1 pr-1 wrap-break-word">{message}</p>
      {action && (
        <Button size="sm" variant="primary" onClick={act}>
          {action.label}
        </Button>
      )}
      <IconButton label="Dismiss" size="sm" onClick={() => dismiss(id)}>
        <X />
      </IconButton>
    </div>
  );
}

/** The height of the toasts on show, for a dialog to leave free above it. */
export const useToastsHeight = create(() => 0);

function measure(stack: HTMLElement | null): () => void {
  const observer = new ResizeObserver(([entry]) => useToastsHeight.setState(entry!.contentRect.height));
  observer.observe(stack!);
  return () => observer.disconnect();
}

/** Mount once. It sits clear of a bar at the bottom of the screen, and moves above a dialog that is not a drawer. */
export function Toasts(): ReactElement {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div
      ref={measure}
      aria-live="polite"
      className="toasts pointer-events-none fixed z-50 flex flex-col items-center gap-2 print:hidden"
    >
      {toasts.slice(-MOST_AT_ONCE).map((shown) => (
        <ToastCard key={shown.id} {...shown} />
      ))}
    </div>
  );
}
