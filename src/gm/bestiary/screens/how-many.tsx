import type { ReactElement } from 'react';
import { Stepper } from '#ui/stepper.tsx';

export function HowMany({
  value,
  most,
  onChange,
}: {
  value: number;
  most: number;
  onChange: (count: number) => void;
}): ReactElement {
  return (
    <div className="flex items-center gap-2">
      <span aria-hidden className="text-muted">
        How many
      </span>
      <Stepper
        label="How many"
        value={value}
        typedMin={1}
        typedMax={most}
        onChange={(count) => onChange(Math.max(1, count))}
        className="max-sm:*:[button]:size-11"
      />
    </div>
  );
}
