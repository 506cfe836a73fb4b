import type { ReactElement } from 'react';
import type { Command } from '#play/command.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { Button, type ButtonProps } from '#ui/button.tsx';

export interface Sending {
  fighter: LiveFighter;
  sends: Command;
  /** In place of the command's own line for the log. */
  note?: string;
}

interface CommandButtonProps extends Sending, Omit<ButtonProps, 'onClick'> {
  /** It can still be focused. */
  isLocked?: boolean;
}

export function CommandButton({ fighter, sends, note, isLocked, ...rest }: CommandButtonProps): ReactElement {
  return <Button size="sm" aria-disabled={isLocked} onClick={() => !isLocked && fighter.send(sends, note)} {...rest} />;
}
