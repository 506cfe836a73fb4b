import { ClipboardCheck } from 'lucide-react';
import { type ReactElement, type ReactNode } from 'react';
import { CampaignChoice } from '#gm/screens/campaign-choice.tsx';
import { DeskHeading, EmptyTab, PasteButton, Unopened } from '#gm/screens/desk-parts.tsx';
import { FileButton } from '#documents/screens/import/file-button.tsx';
import type { Source } from '#documents/screens/import/import-files.ts';
import { nameOf, rulesName } from '#documents/summary-text.ts';
import { counted } from '#core/rules/format.ts';
import { remove } from './actions.ts';
import { CaseRow } from './case-row.tsx';
import { namesakeOf } from '#gm/review/case.ts';
import type { Desk } from './use-desk.ts';

function tally({ cases }: Desk): string {
  const legal = cases.filter(({ sheet }) => sheet.legal).length;
  const approved = cases.filter(({ state }) => state === 'approved').length;
  return `${counted(cases.length, 'character')}: ${legal} legal, ${approved} approved.`;
}

interface CaseListProps {
  desk: Desk;
  onSource: (source: Source) => void;
  refusals: ReactNode;
}

export function CaseList({ desk, onSource, refusals }: CaseListProps): ReactElement {
  const { cases, damaged } = desk;
  return (
    <>
      <DeskHeading title="Review" about={cases.length > 0 ? tally(desk) : 'Your players’ characters, checked.'}>
        <CampaignChoice />
        <PasteButton what="a character" onPaste={onSource} />
        <FileButton variant="primary" onFiles={onSource}>
          Add characters
        </FileButton>
      </DeskHeading>
      {refusals}
      {cases.length === 0 ? (
        <EmptyTab Glyph={ClipboardCheck} title="Drop your players’ files, PDFs or links here">
          Each is worked out again under {rulesName(desk.campaign)}, and kept apart from your own characters. Approve
          it, and the next version shows exactly what changed.
        </EmptyTab>
      ) : (
        <ul aria-label="Characters under review" className="space-y-2.5">
          {cases.map((one) => (
            <CaseRow key={one.id} one={one} namesake={namesakeOf(one, cases)} />
          ))}
        </ul>
      )}
      {damaged.map((filed) => (
        <Unopened
          key={filed.id}
          what={`The review of ${nameOf(filed)}`}
          {...filed}
          kind="review"
          onRemove={() => remove(filed.id, nameOf(filed))}
        />
      ))}
    </>
  );
}
