import { characterSchemaOf } from '#core/character/schema.ts';
import type { Pack } from '#core/rules/schema/pack.ts';
import type { System } from '#core/system.ts';
import { applyModules } from '#core/engine/optional/apply.ts';
import { gear } from './gear/system.ts';
import { machines } from './machines/system.ts';
import { technology } from './technology/system.ts';

/** The book's systems, in the order of R1. */
export const SYSTEMS: System[] = [gear, technology, { id: 'modules', atEnd: applyModules }, machines];

export const characterSchema = characterSchemaOf(SYSTEMS);

/** The book's packs as they are read, with the code that goes with them. */
export function withSystems([first, ...others]: Pack[]): Pack[] {
  return [{ ...first!, systems: SYSTEMS }, ...others];
}
