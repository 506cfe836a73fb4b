import type { ReactElement } from 'react';
import { create } from 'zustand';

/** Long enough to be read out. After that it would only be clutter for someone browsing the page. */
const KEPT_MS = 5000;

const useNews = create<{ id: number; text: string }[]>(() => []);
let lastId = 0;

/** Tells a screen reader something that everyone else can see. */
export function announce(text: string): void {
  const news = { id: ++lastId, text };
  useNews.setState((all) => [...all, news], true);
  setTimeout(() => useNews.setState((all) => all.filter((one) => one !== news), true), KEPT_MS);
}

/** Dialogs hide the rest of the page from screen readers, but leave what has `aria-live`. */
export function Announcer(): ReactElement {
  return (
    <div role="log" aria-live="polite" aria-label="Announcements" className="sr-only">
      {useNews().map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
