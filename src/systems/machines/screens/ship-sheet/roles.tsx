import { BedDouble, Cpu, Crosshair, Flame, type LucideIcon, Orbit, Wind, Wrench, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ShipModuleRole } from '#systems/machines/ship/sheet.ts';
import { classes } from '#ui/classes.ts';

/** From the stern to the bow. Some share a colour, so each has a sign of its own. */
export const ROLES: Record<ShipModuleRole, { name: string; Glyph: LucideIcon; colour: string }> = {
  engine: { name: 'Engine', Glyph: Flame, colour: 'text-accent' },
  reactor: { name: 'Reactors', Glyph: Zap, colour: 'text-warn' },
  fold: { name: 'Fold drive', Glyph: Orbit, colour: 'text-violet' },
  facility: { name: 'Facilities', Glyph: Wrench, colour: 'text-muted' },
  quarters: { name: 'Quarters', Glyph: BedDouble, colour: 'text-good' },
  'life-support': { name: 'Life support', Glyph: Wind, colour: 'text-good' },
  array: { name: 'Arrays', Glyph: Cpu, colour: 'text-violet' },
  weapon: { name: 'Weapons', Glyph: Crosshair, colour: 'text-ink' },
};

export function sternFirst<Module extends { role: ShipModuleRole }>(modules: Module[]): Module[] {
  const order = Object.keys(ROLES);
  return modules.toSorted((one, other) => order.indexOf(one.role) - order.indexOf(other.role));
}

/** A module's sign as the diagram draws it, which makes any list of modules its key. */
export function RoleMark({ role }: { role: ShipModuleRole }): ReactElement {
  const { Glyph, colour } = ROLES[role];
  return (
    <span
      className={classes(
        'grid size-7 shrink-0 place-items-center rounded-md border border-current bg-current/15',
        colour,
      )}
    >
      <Glyph className="size-4" />
    </span>
  );
}
