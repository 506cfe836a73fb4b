import type { ReactElement } from 'react';
import { Button } from '#ui/button.tsx';

interface ButtonRowProps {
  label: string;
  things: { id: string; name: string; isDone?: boolean }[];
  onPress: (id: string) => void;
}

export function ButtonRow({ label, things, onPress }: ButtonRowProps): ReactElement {
  return (
    <div role="group" aria-label={label} className="space-y-1.5">
      <p className="text-xs font-medium text-muted">{label}</p>
      <div className="flex flex-wrap gap-1.5">
        {things.map(({ id, name, isDone }) => (
          <Button key={id} size="sm" aria-disabled={isDone} onClick={() => isDone || onPress(id)}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
