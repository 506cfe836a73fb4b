import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { SharedKind } from '#documents/exchange/check-document.ts';
import { DropAndPaste } from '#documents/screens/import/drop-and-paste.tsx';
import { FileButton } from '#documents/screens/import/file-button.tsx';
import { importFrom, type Source } from '#documents/screens/import/import-files.ts';
import { useRefusals } from '#documents/screens/import/refusals.tsx';
import { useShelf } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { DeskHeading, PasteButton, Unopened } from './desk-parts.tsx';

interface ShelfTabProps {
  kind: SharedKind;
  title: string;
  about: string;
  onNew: () => void;
  onImport?: () => void;
  onRemove: (which: { id: string; name: string }) => Promise<void>;
  /** What the last import changed. */
  news?: ReactNode;
  children: ReactNode;
}

/** Around the list of campaigns or of packs: the ways to add one, and those that cannot be opened. */
export function ShelfTab({
  kind,
  title,
  about,
  onNew,
  onImport,
  onRemove,
  news,
  children,
}: ShelfTabProps): ReactElement {
  const unreadable = useShelf().unreadable.filter((one) => one.kind === kind);
  const [refusals, refuse] = useRefusals();
  function take(source: Source): void {
    onImport?.();
    void importFrom(source, refuse);
  }
  return (
    <>
      <DeskHeading title={title} about={about}>
        <PasteButton what={`a ${kind}`} onPaste={take} />
        <FileButton onFiles={take}>Import</FileButton>
        <Button variant="primary" onClick={onNew}>
          <Plus /> New {kind}
        </Button>
      </DeskHeading>
      {refusals}
      {news}
      {unreadable.map(({ id, ...one }) => (
        <Unopened key={id} {...one} what={`A ${kind}`} onRemove={() => void onRemove({ id, name: `the ${kind}` })} />
      ))}
      {children}
      <DropAndPaste onSource={take} />
    </>
  );
}
