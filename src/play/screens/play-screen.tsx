import { ArrowLeft, Download, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useStore } from 'zustand';
import { knownCrews, shipmatesOf } from '#systems/machines/known-crew.ts';
import { downloadRaw } from '#documents/screens/download-character.ts';
import { stepLink } from '#ui/links.ts';
import { MessageScreen } from '#documents/screens/message-screen.tsx';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { TopBar } from '#documents/screens/top-bar.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { useCharacter, useSheet } from '#documents/screens/open-character.ts';
import { usePlay } from './use-play.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { sendAlone } from './send-alone.ts';
import { fighterIn } from '#play/alone.ts';
import { undo } from '#play/apply.ts';
import { oneLine } from '#core/rules/format.ts';
import { useArrival } from '#ui/use-arrival.ts';
import { PLAY_PAGES } from './parts.ts';
import { PlaySheet } from './play-sheet.tsx';

/** `level` is the last part of the address. */
export function PlayScreen({ level }: { level?: string }): ReactElement {
  const character = useCharacter();
  const [id, name] = [character.id ?? '', character.name || 'Unnamed'];
  const [rules, sheet, play] = [useRules(), useSheet(), usePlay(id)];
  const shipmates = shipmatesOf(id, useStore(knownCrews));
  const [thing] = PLAY_PAGES.flatMap(({ find, Page }) => {
    const found = find(sheet, level);
    return found ? { ...found, Page } : [];
  });
  usePageTitle(`Play · ${thing?.name ?? name}`);
  useArrival(level);

  if ('unreadable' in play) {
    return (
      <MessageScreen
        title="This character’s play state cannot be read"
        actions={
          <>
            <Button variant="primary" onClick={() => downloadRaw(play.raw, `${name} in play`)}>
              <Download /> Download what was saved
            </Button>
            <Button variant="danger" onClick={() => void removeDocuments([['play', id]], 'Play starts afresh.')}>
              Discard it and start afresh
            </Button>
          </>
        }
      >
        {play.unreadable} The character is unharmed.
      </MessageScreen>
    );
  }
  const send: LiveFighter['send'] = (command, note) => sendAlone(rules, { ...command, note });
  const fighter = { ...fighterIn(play.data, { name, rules, sheet, shipmates }), send };
  const played = { fighter, record: play.data, onUndo: () => send(undo()) };
  return (
    <div className="flex min-h-dvh flex-col">
      <TopBar
        crowded
        actions={
          <Link href={stepLink(id, 'sheet')} className={buttonClass()}>
            <ScrollText /> Sheet
          </Link>
        }
      >
        {thing && level && (
          <Link
            href={stepLink(id, 'play')}
            aria-label={`Back to ${oneLine(name)}`}
            className={buttonClass({ variant: 'ghost', square: true })}
          >
            <ArrowLeft />
          </Link>
        )}
        <h1 className="truncate font-display text-base font-semibold">{thing?.name ?? name}</h1>
      </TopBar>
      {thing ? <thing.Page key={thing.id} id={thing.id} {...played} /> : <PlaySheet key={id} {...played} />}
    </div>
  );
}
