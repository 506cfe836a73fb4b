import { type ReactElement, useEffect, useState } from 'react';
import { LoadingScreen, MessageScreen } from '../../components/message-screen.tsx';
import type { Reading } from '../../exchange/check-character.ts';
import { checkDocument } from '../../exchange/check-document.ts';
import { readCharacterText } from '../../exchange/read-character.ts';
import { CAMPAIGN_FORMAT } from '../../rules/schema/campaign.ts';
import { SharedCharacter } from './shared-character.tsx';
import { SharedCampaign, SharedPack } from './shared-document.tsx';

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
