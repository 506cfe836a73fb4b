import { useStore } from 'zustand';
import { Component, type ReactElement, type ReactNode } from 'react';
import { downloadBackup } from '#documents/screens/download-backup.ts';
import { downloadCharacter } from '#documents/screens/download-character.ts';
import { workingCopyStore } from '#documents/working-copy.ts';
import { Button } from '#ui/button.tsx';
import { MessageScreen } from '#documents/screens/message-screen.tsx';

function CrashScreen(): ReactElement {
  const character = useStore(workingCopyStore, (copy) => copy?.character);
  const actions = (
    <>
      {character && (
        <Button variant="primary" onClick={() => downloadCharacter(character)}>
          Download this character
        </Button>
      )}
      <Button onClick={() => void downloadBackup()}>Back up everything</Button>
      <Button onClick={() => location.reload()}>Reload</Button>
    </>
  );
  return (
    <MessageScreen title="Something went wrong" actions={actions}>
      This screen could not be shown. Your saved characters are untouched, and reloading may help.
    </MessageScreen>
  );
}

/** Going to any other address tries again. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  private readonly recover = (): void => {
    if (this.state.crashed) this.setState({ crashed: false });
  };

  override componentDidMount(): void {
    addEventListener('hashchange', this.recover);
  }

  override componentWillUnmount(): void {
    removeEventListener('hashchange', this.recover);
  }

  override render(): ReactNode {
    return this.state.crashed ? <CrashScreen /> : this.props.children;
  }
}
