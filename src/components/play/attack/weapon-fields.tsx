import type { ReactElement } from 'react';
import { type Attack, payloadOf, qualitiesOf, qualityWith } from '../../../engine/play/attack/attack.ts';
import { warningsOf } from '../../../engine/play/attack/firing.ts';
import type { Fighter } from '../../../engine/play/standing.ts';
import { factsOf } from '../../../engine/play/weapons.ts';
import type { Weapon } from '../../../engine/sheet.ts';
import { Notice } from '../../../ui/notice.tsx';
import { Select, type SelectOption } from '../../../ui/select.tsx';

interface WeaponFieldsProps {
  attack: Attack;
  attacker: Fighter;
  /** Each gets a weapon's `key`. */
  onWeapon: (key: string) => void;
  onGrenade: (key: string) => void;
}

export function WeaponFields({ attack, attacker: { sheet }, onWeapon, onGrenade }: WeaponFieldsProps): ReactElement {
  const { weapon, grenade, situation } = attack;
  const option = (one: Weapon): SelectOption => ({ value: one.key, label: one.name });
  const facts = [...factsOf(payloadOf(attack), qualitiesOf(attack)), ...weapon.notes];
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
      {warningsOf(attack).map((warning) => (
        <Notice key={warning} tone="error" compact role="alert">
          {warning}
        </Notice>
      ))}
    </>
  );
}
