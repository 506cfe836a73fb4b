import type { Value } from '#core/engine/sheet.ts';
import type { TargetKind } from '#systems/creatures/kinds.ts';
import { type Attack, payloadOf } from './attack.ts';

declare module '#systems/gear/lines.ts' {
  interface Weapon {
    /** Its base damage to each kind of target, where that is not the same for all. */
    damageTo?: Partial<Record<TargetKind | 'shield', Value>>;
  }
}

export function isAtShip({ defender, situation }: Attack): boolean {
  return !!(defender.isShip || situation.ship);
}

export function targetKindOf(attack: Attack): TargetKind {
  const { defender, situation } = attack;
  if (situation.machine || defender.isMachine || isAtShip(attack)) return 'machine';
  return (situation.synthetic ?? defender.knacks.synthetic) ? 'synthetic' : 'organic';
}

/** The base damage to the target itself. */
export function damageToTarget(attack: Attack): Value | undefined {
  const { damage, damageTo } = payloadOf(attack);
  return damageTo?.[targetKindOf(attack)] ?? damage;
}
