import { type ReactElement, useEffect, useState } from 'react';
import { LoadingScreen, MessageScreen } from '#documents/screens/message-screen.tsx';
import type { Reading } from '#documents/exchange/check-character.ts';
import { checkDocument } from '#documents/exchange/check-document.ts';
import { readCharacterText } from '#documents/exchange/read-character.ts';
import { CAMPAIGN_FORMAT } from '#core/rules/schema/campaign.ts';
import { onDemand } from '#ui/on-demand.tsx';
import { SharedCharacter } from './shared-character.tsx';
import { SharedCampaign, SharedPack } from './shared-document.tsx';

const SharedAward = onDemand(async () => (await import('./shared-award.tsx')).SharedAward, <LoadingScreen />);

/** What a share link opens. `data` is the address after /shared/. Looking stores nothing. */
export function SharedScreen({ data }: { data: string }): ReactElement {
  const [reading, setReading] = useState<Reading>();
  useEffect(() => void readCharacterText(`#/shared/${data}`).then(setReading), [data]);
  if (!reading) return <LoadingScreen />;
  if ('character' in reading) return <SharedCharacter character={reading.character} />;
  if ('award' in reading) return <SharedAward data={reading.award} />;
  const other = reading.other ? checkDocument(reading.other.kind, reading.other.data) : reading;
  if ('unreadable' in other)
    return <MessageScreen title="This link cannot be opened">{other.unreadable}</MessageScreen>;
  const { data: document } = other;
  return document.format === CAMPAIGN_FORMAT ? <SharedCampaign campaign={document} /> : <SharedPack pack={document} />;
}
