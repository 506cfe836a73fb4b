import { useState } from 'react';
import { type Attack, isRanged, type Situation, type TypedDefender } from '../../../engine/play/attack/attack.ts';
import { type TypedAttacker, typedWeapon } from '../../../engine/play/attack/typed.ts';
import type { Fighter } from '../../../engine/play/standing.ts';
import type { Weapon } from '../../../engine/sheet.ts';
import { useRules } from '../../../store/use-rules.ts';

interface AttackForm {
  attack: Attack;
  typedAttacker: TypedAttacker;
  setTypedAttacker: (typed: TypedAttacker) => void;
  setTypedDefender: (typed: TypedDefender) => void;
  chooseWeapon: (key: string) => void;
  chooseGrenade: (key: string) => void;
  changeSituation: (change: Situation) => void;
}

/** The attack as it has been set up so far. Weapons are held by key, since a sheet may be derived afresh meanwhile. */
export function useAttack(attacker?: Fighter, defender?: Fighter, first?: Weapon): AttackForm {
  const shown = useRules();
  const rules = attacker?.rules ?? defender?.rules ?? shown;
  const sheet = attacker?.sheet;
  const [keys, setKeys] = useState<{ weapon?: string; grenade?: string }>({
    weapon: sheet && first && first.key,
  });
  const [typedAttacker, setTypedAttacker] = useState<TypedAttacker>({ type: rules.tables.damageTypes[0]?.name });
  const [typed, setTypedDefender] = useState<TypedDefender>({});
  const [chosen, setChosen] = useState<Situation>({ counter: attacker?.vitals.counter });

  const held = (key?: string): Weapon | undefined => sheet?.weapons.find((one) => one.key === key);
  // Bare hands come first, and are the last resort.
  const weapon = held(keys.weapon) ?? sheet?.weapons[1] ?? sheet?.weapons[0] ?? typedWeapon(rules, typedAttacker);
  const situation = isRanged(weapon) ? { ...chosen, counter: undefined, manoeuvre: undefined } : chosen;
  return {
    attack: { rules, attacker, weapon, grenade: held(keys.grenade), defender, typed, situation },
    typedAttacker,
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
    changeSituation: (change) => setChosen({ ...chosen, ...change }),
  };
}
