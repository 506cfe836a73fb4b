import { ChevronsDown, ChevronsUp, TriangleAlert, Wind } from 'lucide-react';
import { type ReactElement, type ReactNode, useId } from 'react';
import type { ShipModuleRole, ShipSheet } from '#systems/machines/ship/sheet.ts';
import { allOf, counted, formatNumber } from '#core/rules/format.ts';
import { classes } from '#ui/classes.ts';
import { type HullLayout, layOutHull, markOf, type Run, shapeOf } from './hull-layout.ts';
import { ROLES, sternFirst } from './roles.tsx';

const THIN = { vectorEffect: 'non-scaling-stroke', strokeLinejoin: 'round' } as const;
const EMPTY_SLOT = { x: 0.12, y: 0.12, width: 0.76, height: 0.76, rx: 0.08, strokeWidth: 0.04 };

/** How each thing that can befall a part is drawn. Each has a sign, since colour alone would not do. */
export const MARKS = {
  damaged: { Glyph: TriangleAlert, colour: 'text-bad' },
  breached: { Glyph: Wind, colour: 'text-bad' },
  boosted: { Glyph: ChevronsUp, colour: 'text-good' },
  starved: { Glyph: ChevronsDown, colour: 'text-warn' },
};

/** `part` is a module's uid, `bridge` or `hull`. */
export interface Mark {
  part: string;
  kind: keyof typeof MARKS;
  text: string;
}

/** A part of the plan, and what can be done with it. */
interface Part {
  marks: Mark[];
  isPicked: boolean;
  onClick?: () => void;
}

const isHurt = ({ marks }: Part): boolean => marks.some(({ kind }) => kind === 'damaged' || kind === 'breached');
const pickable = ({ onClick }: Part): string | undefined => onClick && 'cursor-pointer hover:brightness-125';

/** In a row that ends at `x`. */
function Badges({ marks, x, y, size }: { marks: Mark[]; x: number; y: number; size: number }): ReactNode {
  return [...new Set(marks.map(({ kind }) => kind))].map((kind, at) => {
    const { Glyph, colour } = MARKS[kind];
    const left = x - at * size;
    return (
      <g key={kind} className={classes('pointer-events-none', colour)}>
        <circle cx={left} cy={y} r={size / 2} className="fill-current" />
        <Glyph x={left - size * 0.34} y={y - size * 0.36} size={size * 0.68} strokeWidth={2.75} className="text-page" />
      </g>
    );
  });
}

interface HullProps {
  layout: HullLayout;
  isLit: boolean;
  hull: Part;
  bridge: Part;
}

/** Drawn as one side and its mirror image, about the keel. */
function Hull({ layout: { rows, hold, length }, isLit, hull, bridge }: HullProps): ReactElement {
  const unit = Math.max(rows, 2) / 10;
  const [side, bow] = [rows / 2 + unit, hold.length];
  const nose = length - bow;
  const plating = `M${-unit} 0V${side - unit}l${unit} ${unit}H${bow}C${bow + nose * 0.4} ${side} ${bow + nose * 0.8} ${side * 0.4} ${length} 0`;
  const fin = `M${bow * 0.06} ${side}L${-unit * 2} ${side + unit * 2.2}H${bow * 0.16}L${bow * 0.5} ${side}z`;
  const nozzle = `M${-unit} ${side * 0.25}l${-unit * 1.5} ${-side * 0.1}v${side * 0.6}l${unit * 1.5} ${-side * 0.1}z`;
  const flame = `M${-unit * 2.9} ${side * 0.22}q${-unit * 2} 0 ${-unit * 4} ${side * 0.23}q${unit * 2} ${side * 0.23} ${unit * 4} ${side * 0.23}z`;
  const canopy = `M${bow + nose * 0.2} 0V${side * 0.42}Q${bow + nose * 0.5} ${side * 0.34} ${bow + nose * 0.68} 0`;
  return (
    <g className="stroke-line-strong" strokeWidth={1.25}>
      {[1, -1].map((mirror) => (
        <g key={mirror} transform={`translate(0 ${rows / 2}) scale(1 ${mirror})`}>
          {isLit && <path d={flame} className="fill-accent/45 stroke-none" />}
          <path d={fin + nozzle} className="fill-line" {...THIN} />
          <path
            d={plating}
            strokeWidth={hull.isPicked ? 3 : undefined}
            className={classes(
              'fill-raised',
              hull.isPicked ? 'stroke-ink' : isHurt(hull) && 'stroke-bad',
              pickable(hull),
            )}
            onClick={hull.onClick}
            {...THIN}
          />
          <path
            d={canopy}
            strokeWidth={bridge.isPicked ? 3 : undefined}
            className={classes(
              'fill-current/25',
              isHurt(bridge) ? 'text-bad' : 'text-accent',
              bridge.isPicked ? 'stroke-ink' : 'stroke-current',
              pickable(bridge),
            )}
            onClick={bridge.onClick}
            {...THIN}
          />
        </g>
      ))}
    </g>
  );
}

function Block(props: { cells: Run[]; role: ShipModuleRole; part: Part; isOutside?: boolean }): ReactNode {
  const { cells, role, part, isOutside } = props;
  if (cells.length === 0) return undefined;
  const isFaulty = isOutside ?? isHurt(part);
  const { Glyph, colour } = ROLES[role];
  const { x, y, size } = markOf(cells);
  const width = size === 1 ? 0.58 : Math.min(size, 4) * 0.55;
  return (
    <g className={classes(isFaulty ? 'text-bad' : colour, pickable(part))} onClick={part.onClick}>
      {/* The fill covers the seams between the runs, and leaves the outline. */}
      <path
        d={shapeOf(cells)}
        paintOrder="stroke"
        strokeWidth={part.isPicked ? 6 : 2}
        strokeDasharray={isFaulty && !part.isPicked ? '4 3' : undefined}
        className={classes(
          'fill-[color-mix(in_srgb,currentColor_18%,var(--color-panel))]',
          part.isPicked ? 'stroke-ink' : 'stroke-current',
        )}
        {...THIN}
      />
      <Glyph x={x - width / 2} y={y - width / 2} size={width} />
    </g>
  );
}

function describe({ title, slots, modules }: ShipSheet): string {
  const parts = modules.map((module) => `${module.name} ${formatNumber(module.slots.total)}`);
  const rest =
    slots.left < 0 ? `${counted(-slots.left, 'slot')} outside the hull` : `${counted(slots.left, 'slot')} free`;
  return `Hull of the ${title}, ${counted(slots.total, 'slot')}: ${allOf([...parts, rest])}.`;
}

interface HullPlanProps {
  ship: ShipSheet;
  className: string;
  marks?: Mark[];
  picked?: string;
  /** For the pointer only, so give the keyboard a list of the parts too. */
  onPick?: (part: string) => void;
}

/** The ship from above, with a square for each slot. */
export function HullPlan({ ship, className, marks = [], picked, onPick }: HullPlanProps): ReactElement {
  const partOf = (id: string): Part => ({
    marks: marks.filter(({ part }) => part === id),
    isPicked: id === picked,
    onClick: onPick && (() => onPick(id)),
  });
  const emptySlots = useId();
  // What came last is what sticks out, so an overfull hull is not sorted.
  const modules = ship.slots.left < 0 ? ship.modules : sternFirst(ship.modules);
  const sizes = modules.map(({ slots }) => slots.total);
  const layout = layOutHull(ship.slots.total, sizes);
  const { rows, hold, length, width } = layout;
  const unit = Math.max(rows, 2) / 10;
  const badge = Math.max(0.42, unit * 1.7);
  return (
    <svg
      role="img"
      aria-label={[describe(ship), ...marks.map(({ text }) => text)].join(' ')}
      viewBox={`${-unit * 7} ${-unit * 3.5} ${width + unit * 7.5} ${rows + unit * 7}`}
      className={className}
    >
      <pattern id={emptySlots} width={1} height={1} patternUnits="userSpaceOnUse">
        <rect {...EMPTY_SLOT} className="fill-page stroke-line-strong/60" />
      </pattern>
      <Hull layout={layout} isLit={ship.sublight.total > 0} hull={partOf('hull')} bridge={partOf('bridge')} />
      {hold.map(({ x, y, height }) => (
        <rect
          key={x}
          transform={`translate(${x} ${y})`}
          width={1}
          height={height}
          fill={`url(#${emptySlots})`}
          pointerEvents="none"
        />
      ))}
      {modules.map(({ uid, path, name, role, slots }, index) => (
        <g key={path.join()}>
          <title>{`${name}: ${counted(slots.total, 'slot')}`}</title>
          <Block role={role} part={partOf(uid)} cells={layout.modules[index]!.inside} />
          <Block role={role} part={partOf(uid)} cells={layout.modules[index]!.outside} isOutside />
        </g>
      ))}
      {modules.map(({ uid }, index) => {
        const last = layout.modules[index]!.inside.at(-1);
        return last && <Badges key={uid} marks={partOf(uid).marks} x={last.x + 0.82} y={last.y + 0.18} size={badge} />;
      })}
      <Badges marks={partOf('bridge').marks} x={(hold.length + length) / 2} y={rows / 2} size={badge} />
      <Badges marks={partOf('hull').marks} x={hold.length} y={-unit} size={badge} />
    </svg>
  );
}
