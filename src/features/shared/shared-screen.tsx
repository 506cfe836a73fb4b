import { Save } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { Character } from '../../character/schema.ts';
import { bringIn } from '../../components/import/bring-in.ts';
import { stepLink } from '../../components/links.ts';
import { LoadingScreen, MessageScreen } from '../../components/message-screen.tsx';
import { PdfButton } from '../../components/pdf-button.tsx';
import { ProblemLines } from '../../components/problem-lines.tsx';
import { SheetView } from '../../components/sheet/sheet-view.tsx';
import { TopBar } from '../../components/top-bar.tsx';
import { usePageTitle } from '../../components/use-page-title.ts';
import { isBlocking } from '../../engine/severity.ts';
import type { Reading } from '../../exchange/check-character.ts';
import { checkDocument } from '../../exchange/check-document.ts';
import { readCharacterText } from '../../exchange/read-character.ts';
import { CAMPAIGN_FORMAT } from '../../rules/schema/campaign.ts';
import { sheetOf } from '../../store/sheet-of.ts';
import { RulesContext, useRulesOf } from '../../store/use-rules.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SharedCampaign, SharedPack } from './shared-document.tsx';

function SharedCharacter({ character }: { character: Character }): ReactElement {
  const [, navigate] = useLocation();
  const rules = useRulesOf(character);
  const sheet = sheetOf(character, rules);
  const faults = sheet.problems.filter(isBlocking);
  usePageTitle(`Shared · ${character.name || 'Unnamed'}`);

  async function save(): Promise<void> {
    const [id] = await bringIn([character]);
    if (id) navigate(stepLink(id, 'sheet'));
  }
  return (
    <RulesContext value={rules}>
      <TopBar
        actions={
          <>
            <PdfButton character={character} />
            <Button variant="primary" onClick={() => void save()}>
              <Save /> Save a copy
            </Button>
          </>
        }
      />
      <main className="mx-auto max-w-352 space-y-3 p-3 pb-8 sm:px-6 sm:pt-5">
        <Notice tone="hint" className="print:hidden">
          This character came in a link, and is read-only. Save a copy to keep it in this browser and edit it.
        </Notice>
        <SheetView character={character} sheet={sheet}>
          {faults.length > 0 && (
            <section aria-label="Problems" className="panel p-3.5">
              <ProblemLines problems={faults} />
            </section>
          )}
        </SheetView>
      </main>
    </RulesContext>
  );
}

/** What a share link opens. `data` is the address after /shared/. Looking stores nothing. */
export function SharedScreen({ data }: { data: string }): ReactElement {
  const [reading, setReading] = useState<Reading>();
  useEffect(() => void readCharacterText(`#/shared/${data}`).then(setReading), [data]);
  if (!reading) return <LoadingScreen />;
  if ('character' in reading) return <SharedCharacter character={reading.character} />;
  const other = reading.other ? checkDocument(reading.other.kind, reading.other.data) : reading;
  if ('unreadable' in other)
    return <MessageScreen title="This link cannot be opened">{other.unreadable}</MessageScreen>;
  const { document } = other;
  return document.format === CAMPAIGN_FORMAT ? <SharedCampaign campaign={document} /> : <SharedPack pack={document} />;
}
