import type { ReactElement } from 'react';

/** Each line has a shape as well as a colour. */
export const LOOKS = [
  { colour: 'text-accent', shape: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0' },
  { colour: 'text-warn', shape: 'M-3.5-3.5h7v7h-7z' },
  { colour: 'text-violet', shape: 'M0-4.8 4.6 3.6h-9.2z' },
  { colour: 'text-good', shape: 'M0-5 5 0 0 5-5 0z' },
  { colour: 'text-bad', shape: 'M0 4.8 4.6-3.6h-9.2z' },
  { colour: 'text-ink', shape: 'M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z' },
];

interface MarkerProps {
  look: number;
  x?: number;
  y?: number;
  hollow?: boolean;
}

export function Marker({ look, x = 0, y = 0, hollow }: MarkerProps): ReactElement {
  const { colour, shape } = LOOKS[look]!;
  return (
    <path
      d={shape}
      transform={`translate(${x} ${y})`}
      strokeWidth={1.5}
      strokeLinejoin="round"
      className={`${colour} stroke-current ${hollow ? 'fill-panel' : 'fill-current'}`}
    />
  );
}
