import { useStore } from 'zustand';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { downloadRaw } from '#documents/screens/download-character.ts';
import { currentCharacter, FileContext } from '#documents/screens/open-character.ts';
import { type Absence, openCharacter } from '#documents/characters.ts';
import { RulesContext, useRulesOf } from '#documents/screens/use-rules.ts';
import { loadCrewOf } from '#documents/crew.ts';
import { onDocumentsChange } from '#documents/storage/changes.ts';
import { workingCopy, workingCopyStore } from '#documents/working-copy.ts';
import { crewIdsIn, knownCrews } from '#systems/machines/known-crew.ts';
import { Button } from '#ui/button.tsx';
import { LoadingScreen, MessageScreen } from '#documents/screens/message-screen.tsx';
import { announceEdits } from './announce-edits.ts';

/** Keeps the open file's crew in step with the people themselves. */
function followCrew(): () => void {
  const look = (): void => void (workingCopy() && loadCrewOf(workingCopy()!.character));
  look();
  return onDocumentsChange(
    (_from, id) => id !== workingCopy()?.id && look(),
    ['character', 'review', 'campaign', 'play', 'wounds'],
  );
}

function UnderItsRules({ children }: { children: ReactElement }): ReactElement {
  useStore(knownCrews);
  const file = useStore(workingCopyStore, () => currentCharacter());
  const crew = JSON.stringify([file.id, file.campaign?.id, crewIdsIn(file)]);
  useEffect(followCrew, [crew]);
  useEffect(announceEdits, []);
  return (
    <FileContext value={file}>
      <RulesContext value={useRulesOf(file)}>{children}</RulesContext>
    </FileContext>
  );
}

/** Shows its children only while the character is open, so that they can count on there being one. */
export function CharacterGate({ id, children }: { id: string; children: ReactElement }): ReactNode {
  const isOpen = useStore(workingCopyStore, (copy) => copy?.id === id);
  const [absent, setAbsent] = useState<{ id: string; why: Absence }>();
  useEffect(() => openCharacter(id, (why) => setAbsent({ id, why })), [id]);
  if (isOpen) return <UnderItsRules>{children}</UnderItsRules>;
  if (absent?.id !== id) return <LoadingScreen />;
  const { why } = absent;
  if (why === 'missing') {
    return (
      <MessageScreen title="That character is not here">
        It was deleted, or it lives in another browser. To move a character, export it there and import it here.
      </MessageScreen>
    );
  }
  const rescue = why.raw !== undefined && (
    <Button variant="primary" onClick={() => downloadRaw(why.raw)}>
      Download what was saved
    </Button>
  );
  return (
    <MessageScreen title="This character cannot be opened" actions={rescue}>
      {why.unreadable} {!why.isGone && 'Nothing has been changed.'}
    </MessageScreen>
  );
}
