import type { BookPage } from '#core/rules/schema/common.ts';
import type { Knacks, Value } from '#core/engine/sheet.ts';
import type { TechnologyLine } from '#systems/technology/lines.ts';

declare module '#core/engine/sheet.ts' {
  interface Stats {
    gear: GearLine[];
    /** Bare hands, then carried weapons in the file's order, then natural weapons. */
    weapons: Weapon[];
    /** The worn suit. */
    suit?: Suit;
    /** The shield that is on the arm. */
    carriedShield?: CarriedShield;
    /** By damage type. There is a barrier only in a suit, and never against Energy. */
    armour: {
      id: string;
      name: string;
      abbreviation: string;
      protection: Value;
      barrier?: Value;
      /** Where an archaic suit is halved (R123). */
      againstFirearms?: Value;
    }[];
  }
}

declare module '#core/engine/optional/sheet.ts' {
  interface ModuleParts {
    /** These join the character's own. A weapon's notes should give its own game's figures. */
    weapons?: Weapon[];
  }
}

export interface Special {
  id: string;
  amount: number;
  /** With its figure: "Blast 3 m". */
  label: string;
  summary: string;
  page?: BookPage;
}

export interface Weapon {
  /** What play knows it by: its item's `uid`, or for one that is no item, its id and a number. */
  key: string;
  id: string;
  name: string;
  /** Its place in the file's `gear`; left out for bare hands and natural weapons. */
  gearIndex?: number;
  category: 'firearm' | 'explosive' | 'melee' | 'natural' | 'innate';
  className?: string;
  /** Its class, its category and its entry's tags. */
  tags?: string[];
  trained: boolean;
  /** One for each +5 of quality. */
  qualitySteps?: number;
  quantity: number;
  attack: Value;
  initiative: Value;
  damage?: Value;
  /** Its name, and its id. */
  damageType?: string;
  damageTypeId?: string;
  /** Another that it can deal, at a penalty. */
  secondTypeId?: string;
  /** Dealt as a separate hit (R35). */
  electricalDamage?: Value;
  penetration: Value;
  critical: Value;
  /** On every attack of the round, for each one after the first. */
  extraAttack: Value;
  /** A creature's, in place of what its masteries allow (R140). */
  attacksPerRound?: number;
  strength?: Value;
  requiredStrength?: Value;
  /** Of a melee weapon made for two hands. `isChosen`: nothing keeps it from being held the other way. */
  grip?: { hands: 1 | 2; isChosen?: boolean };
  /** The part of its damage that comes from the second hand. */
  secondHand?: number;
  /** Of a shield: what it adds while it is on the arm. */
  defence?: Value;
  /** Attacking with it gives up the carried shield for the round. */
  lowersShield?: boolean;
  /** In metres: the increment, or a flame weapon's reach. */
  range?: Value;
  /** In metres, how far this character throws it at no penalty. */
  thrown?: Value;
  /** "Short", "Reach", "Thrown"... */
  rangeName?: string;
  /** The attack's penalty up to each distance. The last band has no end. */
  bands: { upTo?: number; penalty: number }[];
  clip?: Value;
  /** Active actions; 0 is a passive one. */
  reload?: Value;
  specials: Special[];
  knacks: Knacks;
  notes: string[];
}

export interface CarriedShield {
  /** Its key among the weapons. */
  key: string;
  name: string;
  defence: Value;
  /** With training: the physical AT that it adds against shots that it faces. */
  facing?: Value;
}

export interface Suit {
  id: string;
  name: string;
  /** The Wear Armour that this character needs for it. */
  requirement: Value;
  shortfall: number;
  superHeavy: boolean;
  /** AT by damage type. */
  protection: Record<string, Value>;
  knacks: Knacks;
  notes: string[];
}

export interface GearLine {
  uid: string;
  id: string;
  index: number;
  kind: 'weapon' | 'armour' | 'equipment';
  /** With its maker and quality: "KomaCorp Heavy Pistol +5". */
  name: string;
  summary: string;
  effects: string[];
  quantity: number;
  /** How many have left the line, if they are power cells or doses. */
  parted: number;
  status: 'carried' | 'stored' | 'gone';
  worn: boolean;
  /** The name of the firearm it hangs on, or of the implant it is built into. */
  mountedOn?: string;
  price: Value;
  /** What one such would cost, whatever was paid. */
  worth: number;
  qualitySteps: number;
  weapon?: Weapon;
  suit?: Suit;
  technology: TechnologyLine[];
  page?: BookPage;
}
