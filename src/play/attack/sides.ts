import type { Knacks, Line, Value } from '#core/engine/sheet.ts';
import type { BodyPart } from '#core/rules/schema/body-parts.ts';
import type { Shield, Ward, WeaponStatus } from '#play/hooks.ts';
import type { Condition, Vitals } from '#play/vitals.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import type { Attack } from './attack.ts';
import type { Fumbled } from '#play/technology/fumbles.ts';
import type { ShipSheet } from '#systems/machines/ship/sheet.ts';

// All that the resolver asks of those who fight. None of it needs a character sheet.

export interface Side {
  /** Left out for one who is only "an opponent". */
  name?: string;
  /** Those of one team are allies. */
  team?: string;
  vitals: Vitals;
  knacks: Knacks;
  /** It has no body to strike, trip or poison, and none to fight with (R156). */
  isShip?: boolean;
  /** The fatigue points that they can still put into a roll. Left out for one whose fatigue is not kept. */
  mostEffort?: number;
  /** The value with all that bears on it now, and `more` for this one roll. `as` is what it counts as. */
  inPlay: (value: Value, as: string, more?: Line[]) => Pick<Value, 'lines' | 'total'>;
  /** What a fumble does to their gear, and its sentences for the log. */
  fumbled?: (draft: Vitals, fumble: Fumbled) => string[];
}

export interface Attacker extends Side {
  /** What keeps them from acting. */
  hindrance?: string;
  /** Their characteristics, if they are known. */
  value?: (id: string) => Value | undefined;
  statusOf?: (weapon: Weapon) => WeaponStatus;
  /** What making an attack does to them, besides using the weapon. */
  attacked?: (draft: Vitals, attack: Attack) => void;
}

/** Against one type of damage. */
export interface Armour {
  at?: number;
  barrier?: number;
  /** The AT that the barrier follows, if it follows one. */
  barrierAt?: number;
  /** In a suit that is known to be archaic: the AT that a firearm meets. */
  againstFirearms?: number;
}

export interface Defender extends Side {
  /** `defence`, and what a check uses. A check waits for a value that is missing. */
  value: (id: string) => Value | undefined;
  armour: (damageType: string) => Armour;
  /** The best AT of the implants in a part of the body. */
  implantAt?: (site: BodyPart) => Line | undefined;
  /** As it was built, if it is a ship whose modules are known. */
  ship?: ShipSheet;
  /** What is left. Without it there are no criticals. */
  life?: number;
  loseLife: (draft: Vitals, amount: number) => void;
  shield?: Shield;
  /** What a shield on their arm adds to physical AT against a shot that it faces, unless it is `down`. */
  carriedShield?: { facing: Line; down?: string };
  ward?: Ward;
  /** The weapons that can be taken from them. */
  held?: () => Pick<Weapon, 'key' | 'name'>[];
  /** They make no defence (R94). */
  isHelpless?: boolean;
  takesNoCriticals?: boolean;
  /** It makes no defence, and is worn down instead (R141). */
  hasDamageResistance?: boolean;
  /** It makes no roll, and this stands for its defence. */
  fixedDefence?: Value;
  /** What a critical can damage in place of a part of the body, each as the condition that it brings (R165). */
  components?: Condition[];
  /** Known to be one, so that nobody need say so. */
  isMachine?: boolean;
  /** By the hazard's id. */
  isProtectedFrom?: (hazard: string) => boolean;
  /** What lets them ignore a check of this value and difficulty. */
  sparedBy?: (id: string, difficulty: number) => string | undefined;
  /** Their figures are being typed in, and may yet be corrected. */
  isTyped?: boolean;
}
