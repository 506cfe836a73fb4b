import type { Path } from '#core/character/schema.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import type { EntryOf } from '#core/rules/schema/entries.ts';
import type { Budget, Line, Stats, Value } from '#core/engine/sheet.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Hand } from '#systems/machines/crew.ts';
import type { MachineSheet } from '#systems/machines/machine.ts';
import type { Journey } from '#systems/machines/schema/ship.ts';
import type { ShipSize } from './sizes.ts';
import type { Station } from './stations.ts';

export type ShipModuleRole = EntryOf<'ship-module'>['role'];

/** Its name is such as "Enormous KomaCorp HMG +5". */
export interface Gun extends Weapon {
  /** The pilot's name where it has no gunner; left out with neither. */
  gunner?: string;
  /** Explosives are not reloaded: their `clip` is the number bought (R66). */
  isDisposable: boolean;
  price: Value;
  /** Its module's. */
  path: Path;
}

export interface ShipModuleLine extends Pick<EntryOf<'ship-module'>, 'id' | 'role' | 'summary' | 'page'> {
  uid: string;
  /** With its mount and quality, or the player's name for it. */
  name: string;
  /** What it does in this ship: "8 power", "5 people". */
  effect?: string;
  /** Whether the file's `size` sets its slots. */
  sizeable: boolean;
  /** An engine's speed, a fold drive's multiple, a reactor's power, or the people that it holds. */
  gives: number;
  slots: Value;
  /** Its bonus to checks: 0 to 20. */
  quality: number;
  /** Given if above 0, drawn if below. */
  power: number;
  /** Without its gun and technology. */
  price: Value;
  /** The penalty to an attack aimed at it. */
  targeting: Value;
  /** In play: it is out of use, or for an engine slowed, until it is repaired. */
  isDamaged?: boolean;
  gun?: Gun;
  /** In the array, or on the gun. */
  technology: TechnologyLine[];
  path: Path;
}

export interface ShipSheet extends MachineSheet {
  kind: 'ship';
  /** Left out until one is chosen; the hull's numbers are then 0. */
  frame?: Omit<EntryOf<'ship-frame'>, 'size' | 'price'> & { size: ShipSize; price: Value };
  pilot?: string;
  stations: Station[];
  /** In play: those who are aboard and at no station. */
  passengers?: Hand[];
  manoeuvre: Value;
  mass: Value;
  life: Value;
  armour: Value;
  resistance: Value;
  defence: Value;
  initiative: Value;
  /** In an atmosphere, and the distance in a round that it comes to. */
  flight: Value;
  flying: string;
  lift: Value;
  cargo: string;
  /** In hundredths of the speed of light: `formatSublight` shows it as the book does. */
  sublight: Value;
  /** In multiples of the speed of light; 0 without a fold drive. */
  fold: Value;
  crew: number;
  lifeSupport: Value;
  quarters: Value;
  shield?: Stats['shield'];
  /** The base damage of a blow with the hull, and the radius that it covers. */
  naturalWeapon: Value;
  actionArea: Value;
  /** Base damage to both ships, at full speed. */
  ramming: Value;
  /** In play: what the way that it is flown adds to an attack with the hull. */
  hullAttack?: Line[];
  /** The Defence of evasive manoeuvres. */
  evasion: Value;
  /** Of whoever is at the station that rolls each. */
  skills: Record<'piloting' | 'computers' | 'repair', Value>;
  /** In the file's order, without any that these rules lack. */
  modules: ShipModuleLine[];
  guns: Gun[];
  journeys: Journey[];
  slots: Budget;
  power: Budget;
  /** What this ship can draw on: Signature Starship's and the owner's, less all other spending. */
  credits: Budget;
  techPoints: Budget;
}

/** A ship has only one of each of these. */
export function isDrive(role: ShipModuleRole): boolean {
  return role === 'engine' || role === 'fold';
}

/** 0.5 for half the speed of light. */
export function formatSublight(hundredths: number): string {
  return String(hundredths / 100);
}

const people = (count: number): string => counted(count, 'person', 'people');
const EFFECTS: Partial<Record<ShipModuleRole, (gives: number) => string>> = {
  engine: (gives) => `Sub-light ${formatSublight(gives)}, before the frame’s size counts`,
  fold: (gives) => `Speed × ${formatNumber(gives)}`,
  reactor: (gives) => `${formatNumber(gives)} power`,
  'life-support': people,
  quarters: people,
};

/** What a module gives, in words; nothing for one that only holds something. */
export function shipModuleEffect(role: ShipModuleRole, gives: number): string | undefined {
  return EFFECTS[role]?.(gives);
}
