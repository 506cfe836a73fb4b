import { useState } from 'react';
import { type Attack, isRanged, type Situation } from '#play/attack/attack.ts';
import { type TypedAttacker, type TypedDefender, typedWeapon } from '#play/attack/typed.ts';
import type { Fighter } from '#play/standing.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { attackOf, type Plan } from '#play/attack/plan.ts';

interface AttackForm {
  plan: Plan;
  attack: Attack;
  /** The one that was chosen has left the sheet, and `attack` has another. */
  isWeaponGone: boolean;
  setTypedAttacker: (typed: TypedAttacker) => void;
  setTypedDefender: (typed: TypedDefender) => void;
  chooseWeapon: (key: string) => void;
  chooseGrenade: (key: string) => void;
  changeSituation: (change: Situation) => void;
  /** An attack of this round can have a further target. */
  hasLastShot: boolean;
  setSameShot: (isOn: boolean) => void;
}

/** The attack as it has been set up so far. Weapons are held by key, since a sheet may be derived afresh meanwhile. */
export function useAttack(attacker?: Fighter, defender?: Fighter, first?: Weapon, isFurther = false): AttackForm {
  const shown = useRules();
  const rules = attacker?.rules ?? defender?.rules ?? shown;
  const weapons = attacker?.sheet.weapons ?? [];
  const [keys, setKeys] = useState<{ weapon?: string; grenade?: string }>({ weapon: first?.key });
  const [typedAttacker, setTypedAttacker] = useState<TypedAttacker>({});
  const [typedDefender, setTypedDefender] = useState<TypedDefender>({});
  const [chosen, setChosen] = useState<Situation>({ counter: attacker?.vitals.counter });
  const [further, setFurther] = useState<Situation | undefined>(isFurther ? {} : undefined);

  const held = (key?: string): Weapon | undefined => weapons.find((one) => one.key === key);
  const lastShot = held(attacker?.vitals.lastShot?.weapon) && attacker?.vitals.lastShot;
  const shot = further && lastShot;
  // Bare hands come first, and are the last resort.
  const weapon = held((shot ?? keys).weapon) ?? weapons[1] ?? weapons[0] ?? typedWeapon(rules, typedAttacker);
  const own = isRanged(weapon) ? { ...chosen, counter: undefined, manoeuvre: undefined } : chosen;
  const situation = shot ? { ...shot.target, ...further, sameShot: true } : own;
  const plan = { weapon: weapon.key, grenade: (shot ?? keys).grenade, typedAttacker, typedDefender, situation };
  return {
    plan,
    attack: attackOf(rules, plan, attacker, defender)!,
    isWeaponGone: !shot && keys.weapon !== undefined && !held(keys.weapon),
    setTypedAttacker(next) {
      if (next.special !== typedAttacker.special) setChosen({ ...chosen, fire: undefined });
      setTypedAttacker(next);
    },
    setTypedDefender,
    chooseWeapon(key) {
      setKeys({ weapon: key });
      setChosen({ ...chosen, fire: undefined });
    },
    chooseGrenade: (grenade) => setKeys({ ...keys, grenade }),
    changeSituation: (change) => (shot ? setFurther({ ...further, ...change }) : setChosen({ ...chosen, ...change })),
    hasLastShot: !!lastShot,
    setSameShot: (isOn) => setFurther(isOn ? {} : undefined),
  };
}
