import type { ReactElement } from 'react';
import { briefly } from '#core/advice/changes.ts';
import { ChangeList } from '#sheet/screens/change-list.tsx';
import { Notice } from '#ui/notice.tsx';
import { type LabelledPreview, usePointedPreview } from './pointing.ts';

export function PreviewBody({ preview }: { preview: LabelledPreview }): ReactElement {
  const notices = new Map([...preview.breaks, ...preview.wastes].map(({ message, severity }) => [message, severity]));
  return (
    <div className="space-y-2">
      <ChangeList tight changes={preview.changes} />
      {[...notices].map(([message, severity]) => (
        <Notice key={message} tone={severity} compact>
          {message}
        </Notice>
      ))}
    </div>
  );
}

export function PreviewCard({ preview }: { preview: LabelledPreview }): ReactElement {
  return (
    <section aria-label="Preview" className="rounded-xl border border-accent/50 bg-raised p-3">
      <p className="mb-2">
        <span className="eyebrow mr-2 text-accent">Preview</span>
        <b className="font-semibold">{preview.label}</b>
      </p>
      <PreviewBody preview={preview} />
    </section>
  );
}

/** The preview for a screen reader, and for when the character's column has no room or is behind a dialog. */
export function FloatingPreview(): ReactElement {
  const preview = usePointedPreview();
  return (
    <>
      <p aria-live="polite" className="sr-only">
        {preview && briefly(preview.changes).join('. ')}
      </p>
      {preview && (
        <div className="pointer-events-none fixed bottom-20 left-3 z-50 w-72 rounded-xl shadow-xl shadow-black/25 xl:not-in-data-scroll-locked:hidden">
          <PreviewCard preview={preview} />
        </div>
      )}
    </>
  );
}
