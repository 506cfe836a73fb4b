import type { ReactElement } from 'react';
import { type Attack, payloadOf, qualitiesOf, qualityWith } from '#play/attack/attack.ts';
import { warningsOf } from '#play/attack/firing.ts';
import type { Fighter } from '#play/standing.ts';
import { factsOf } from '#play/weapons.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { Notice } from '#ui/notice.tsx';
import { Select, type SelectOption } from '#ui/select.tsx';

interface WeaponFieldsProps {
  attack: Attack;
  attacker: Fighter;
  isWeaponGone: boolean;
  /** Each gets a weapon's `key`. */
  onWeapon: (key: string) => void;
  onGrenade: (key: string) => void;
}

export function WeaponFields({
  attack,
  attacker: { sheet },
  isWeaponGone,
  onWeapon,
  onGrenade,
}: WeaponFieldsProps): ReactElement {
  const { weapon, grenade, situation } = attack;
  const option = (one: Weapon): SelectOption => ({ value: one.key, label: one.name });
  const facts = [...factsOf(payloadOf(attack), qualitiesOf(attack)), ...weapon.notes];
  const gone = isWeaponGone ? ['The weapon that you chose is no longer carried. This is another.'] : [];
  return (
    <>
      <Select
        label="Weapon"
        hideLabel
        disabled={situation.sameShot}
        hint={facts.join(' · ')}
        options={sheet.weapons.map(option)}
        value={weapon.key}
        onChange={({ target }) => onWeapon(target.value)}
      />
      {qualityWith(attack, 'launches') && (
        <Select
          label="Grenade"
          placeholder="None loaded"
          disabled={situation.sameShot}
          options={sheet.weapons.filter(({ category }) => category === 'explosive').map(option)}
          value={grenade ? grenade.key : ''}
          onChange={({ target }) => onGrenade(target.value)}
        />
      )}
      {[...gone, ...warningsOf(attack)].map((warning) => (
        <Notice key={warning} tone="error" compact role="alert">
          {warning}
        </Notice>
      ))}
    </>
  );
}
