import type { ReactElement } from 'react';
import { Icon } from '#ui/icon.tsx';

/** `radius` is a share of the picture's width, and `angle` is in degrees from three o'clock. */
const SATELLITES = [
  { icon: 'dna1', radius: 29, angle: -130, colour: 'text-good' },
  { icon: 'mechanical-arm', radius: 29, angle: -10, colour: 'text-accent' },
  { icon: 'microchip', radius: 29, angle: 110, colour: 'text-violet' },
  { icon: 'ray-gun', radius: 44, angle: -62, colour: 'text-warn' },
  { icon: 'squid-head', radius: 44, angle: 48, colour: 'text-good' },
  { icon: 'dice-twenty-faces-twenty', radius: 44, angle: 172, colour: 'text-accent' },
];

function placeOf(radius: number, angle: number): { left: string; top: string } {
  const turn = (angle * Math.PI) / 180;
  return { left: `${50 + radius * Math.cos(turn)}%`, top: `${50 + radius * Math.sin(turn)}%` };
}

/** Decoration: what a character is made of, in orbit round a helmet. */
export function Orbit(): ReactElement {
  return (
    <div aria-hidden className="relative mx-auto aspect-square w-56 sm:w-72 lg:w-full lg:max-w-md">
      <div className="absolute inset-0 rounded-full bg-radial from-accent/20 to-transparent to-65%" />
      <div className="absolute inset-[6%] rounded-full border border-dashed border-line-strong/50" />
      <div className="absolute inset-[21%] rounded-full border border-accent/30" />
      <div className="absolute inset-[33%] grid place-items-center rounded-full border border-accent/60 bg-panel">
        <Icon name="astronaut-helmet" className="size-[64%] text-accent" />
      </div>
      {SATELLITES.map(({ icon, radius, angle, colour }) => (
        <div
          key={icon}
          style={placeOf(radius, angle)}
          className="panel absolute grid size-[14%] -translate-1/2 place-items-center rounded-[24%] shadow-lg shadow-black/10"
        >
          <Icon name={icon} className={`size-[66%] ${colour}`} />
        </div>
      ))}
    </div>
  );
}
