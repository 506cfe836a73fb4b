import { useStore } from 'zustand';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { downloadRaw } from '#documents/screens/download-character.ts';
import { currentCharacter, FileContext } from '#documents/screens/open-character.ts';
import { useOpenCharacter } from '#documents/screens/opening.ts';
import { RulesContext, useRulesOf } from '#documents/screens/use-rules.ts';
import { workingCopies } from '#documents/working-copies.ts';
import { Button } from '#ui/button.tsx';
import { LoadingScreen, MessageScreen } from '#documents/screens/message-screen.tsx';
import { announceEdits } from './announce-edits.ts';

function UnderItsRules({ children }: { children: ReactElement }): ReactElement {
  const file = useStore(workingCopies, currentCharacter);
  useEffect(announceEdits, []);
  return (
    <FileContext value={file}>
      <RulesContext value={useRulesOf(file)}>{children}</RulesContext>
    </FileContext>
  );
}

/** Shows its children only while the character is open, so that they can count on there being one. */
export function CharacterGate({ id, children }: { id: string; children: ReactElement }): ReactNode {
  const opening = useOpenCharacter(id);
  if (opening === 'ready') return <UnderItsRules>{children}</UnderItsRules>;
  if (opening === 'loading') return <LoadingScreen />;
  if (opening === 'missing') {
    return (
      <MessageScreen title="That character is not here">
        It was deleted, or it lives in another browser. To move a character, export it there and import it here.
      </MessageScreen>
    );
  }
  const rescue = opening.raw !== undefined && (
    <Button variant="primary" onClick={() => downloadRaw(opening.raw)}>
      Download what was saved
    </Button>
  );
  return (
    <MessageScreen title="This character cannot be opened" actions={rescue}>
      {opening.unreadable} {!opening.isGone && 'Nothing has been changed.'}
    </MessageScreen>
  );
}
