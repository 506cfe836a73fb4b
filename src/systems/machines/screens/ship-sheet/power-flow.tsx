import { BatteryPlus, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { allOf, formatNumber } from '#core/rules/format.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';
import { ROLES } from './roles.tsx';

const HEIGHT = 110;
const BAR = 64;

function usesOf({ modules, power }: ShipSheet): ((typeof ROLES)['engine'] & { amount: number })[] {
  const drawn = Object.entries(ROLES).map(([role, look]) => ({
    ...look,
    amount: modules.reduce((sum, module) => sum - (module.role === role ? module.power : 0), 0),
  }));
  return [...drawn, { name: 'Spare', Glyph: BatteryPlus, colour: 'text-muted', amount: power.left }].filter(
    ({ amount }) => amount > 0,
  );
}

/** From a stretch of the reactors' bar, `thick` down from `from`, to `half` on each side of `y`. */
export function ribbon(from: number, thick: number, y: number, half: number): string {
  return `M50 ${from}C90 ${from} 90 ${y - half} 130 ${y - half}v${half * 2}C90 ${y + half} 90 ${from + thick} 50 ${from + thick}z`;
}

/** The reactors on the left, and a ribbon as thick as its share to each use. */
export function PowerFlow({ ship, className }: { ship: ShipSheet; className: string }): ReactElement {
  const { total, spent, left } = ship.power;
  const uses = usesOf(ship);
  const scale = Math.min(12, BAR / Math.max(total, spent));
  const top = (HEIGHT - scale * Math.max(total, spent)) / 2;
  const parts = uses.map(({ name, amount }) => `${name} ${formatNumber(amount)}`);
  const label = `Reactors give ${formatNumber(total)} power: ${allOf(left < 0 ? [...parts, `${formatNumber(-left)} short`] : parts) || 'nothing draws any'}.`;
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 250 ${HEIGHT}`}
      fill="currentColor"
      fontSize={11}
      className={className}
    >
      {uses.map(({ name, Glyph, colour, amount }, index) => {
        const before = uses.slice(0, index).reduce((sum, use) => sum + use.amount, 0);
        const [from, thick] = [top + before * scale, amount * scale];
        const y = HEIGHT / 2 + (index - (uses.length - 1) / 2) * Math.min(30, HEIGHT / uses.length);
        const half = Math.max(1, Math.min(thick, 18) / 2);
        return (
          <g key={name} className={colour}>
            <path opacity={0.35} d={ribbon(from, thick, y, half)} />
            <rect x={130} y={y - half} width={3} height={half * 2} />
            <Glyph x={139} y={y - 7} size={14} />
            <text x={158} y={y + 4} className="fill-ink">
              {name} <tspan fontWeight={700}>{formatNumber(amount)}</tspan>
            </text>
          </g>
        );
      })}
      <g className="text-warn">
        <rect x={42} y={top} width={8} height={total * scale} />
        <Zap x={11} y={HEIGHT / 2 - 19} size={18} />
        <text x={20} y={HEIGHT / 2 + 16} textAnchor="middle" fontSize={15} className="font-display font-semibold">
          {formatNumber(total)}
        </text>
      </g>
      {left < 0 && (
        <g className="text-bad">
          <rect
            x={42.5}
            y={top + total * scale}
            width={7}
            height={-left * scale}
            strokeDasharray="3 2"
            className="fill-bad-soft stroke-current"
          />
          <text x={46} y={Math.max(HEIGHT - top + 14, 90)} textAnchor="middle" fontWeight={600}>
            {formatNumber(-left)} short
          </text>
        </g>
      )}
      {uses.length === 0 && (
        <text x={50} y={HEIGHT / 2 + 4} className="fill-muted">
          No reactor yet
        </text>
      )}
    </svg>
  );
}
