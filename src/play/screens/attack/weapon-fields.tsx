import type { ReactElement } from 'react';
import { type Attack, payloadOf, qualitiesOf, qualityWith } from '#play/attack/attack.ts';
import { warningsOf } from '#play/attack/firing.ts';
import { factsOf } from '#play/weapons.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { Notice } from '#ui/notice.tsx';
import { Select, type SelectOption } from '#ui/select.tsx';
import type { Plan } from '#play/attack/plan.ts';

interface WeaponFieldsProps {
  attack: Attack;
  weapons: Weapon[];
  /** The one that was chosen has left the sheet. */
  isGone: boolean;
  onChange: (part: Partial<Plan>) => void;
}

export function WeaponFields({ attack, weapons, isGone, onChange }: WeaponFieldsProps): ReactElement {
  const { weapon, grenade, situation } = attack;
  const option = (one: Weapon): SelectOption => ({ value: one.key, label: one.name });
  const facts = [...factsOf(payloadOf(attack), qualitiesOf(attack)), ...weapon.notes];
  const gone = isGone ? ['The weapon that you chose is no longer carried. This is another.'] : [];
  return (
    <>
      <Select
        label="Weapon"
        hideLabel
        disabled={situation.sameShot}
        hint={facts.join(' · ')}
        options={weapons.map(option)}
        value={weapon.key}
        onChange={({ target }) => onChange({ weapon: target.value })}
      />
      {qualityWith(attack, 'launches') && (
        <Select
          label="Grenade"
          placeholder="None loaded"
          disabled={situation.sameShot}
          options={weapons.filter(({ category }) => category === 'explosive').map(option)}
          value={grenade ? grenade.key : ''}
          onChange={({ target }) => onChange({ grenade: target.value })}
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
