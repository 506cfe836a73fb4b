import { Dices, Plus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { FileButton } from '#documents/screens/import/file-button.tsx';
import { Button, buttonClass } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { startCharacter } from './actions.ts';

interface StartButtonsProps {
  onFiles: (files: File[]) => void;
  large?: boolean;
}

export function StartButtons({ onFiles, large }: StartButtonsProps): ReactElement {
  const [, navigate] = useLocation();
  const size = large ? 'h-12 lg:px-2.5 xl:px-4.5' : undefined;

  return (
    <div className="grid grid-cols-2 gap-2.5 max-sm:w-full sm:flex sm:flex-wrap">
      <Button variant="primary" className={size} onClick={() => startCharacter(navigate)}>
        <Plus />
        New character
      </Button>
      <Link href="/start/ready-made" className={classes(buttonClass(), size)}>
        <Users />
        Ready-made
      </Link>
      <Link href="/start/random" className={classes(buttonClass(), size)}>
        <Dices />
        Random
      </Link>
      <FileButton className={size} onFiles={onFiles}>
        Import
      </FileButton>
    </div>
  );
}
