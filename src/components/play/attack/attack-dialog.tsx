import { type ReactElement, useRef, useState } from 'react';
import { attackAbility, defenceAbility } from '../../../engine/play/attack/abilities.ts';
import { applyToAttacker, applyToDefender, noteOf } from '../../../engine/play/attack/apply.ts';
import { isRolled, makesDefence, qualityWith, statusIn, worked } from '../../../engine/play/attack/attack.ts';
import type { CheckDice } from '../../../engine/play/attack/check.ts';
import { usesOf } from '../../../engine/play/attack/firing.ts';
import { type Outcome, resolveAttack } from '../../../engine/play/attack/resolve.ts';
import { rollD100 } from '../../../engine/play/roll.ts';
import type { Value, Weapon } from '../../../engine/sheet.ts';
import { valueName } from '../../../rules/lookups.ts';
import { dice } from '../../../store/dice.ts';
import type { LiveFighter } from '../../../store/fighter.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Switch } from '../../../ui/switch.tsx';
import { rolledFrom, type Typed } from '../dice-entry.tsx';
import { OutOfAction } from '../out-of-action.tsx';
import { CheckRow } from './check-row.tsx';
import { Footer } from './footer.tsx';
import { Result } from './result.tsx';
import { Side } from './side.tsx';
import { AttackSituation, DefenceSituation } from './situation-fields.tsx';
import { AttackerFields, DefenderFields, Figure, MoreAttackerFields, MoreDefenderFields } from './typed-fields.tsx';
import { useAttack } from './use-attack.ts';
import { WeaponFields } from './weapon-fields.tsx';

interface AttackDialogProps {
  /** A side that is left out is typed in. */
  attacker?: LiveFighter;
  defender?: LiveFighter;
  /** One of the attacker's, to start with. */
  weapon?: Weapon;
  onClose: () => void;
}

function linesOnSheet(value: Value | undefined): number {
  return value ? worked(value.name, value.lines).lines.length : 1;
}

export function AttackDialog({ attacker, defender, weapon, onClose }: AttackDialogProps): ReactElement {
  const form = useAttack(attacker, defender, weapon);
  const [attackDice, setAttackDice] = useState<Typed>([]);
  const [defenceDice, setDefenceDice] = useState<Typed>([]);
  const [checks, setChecks] = useState<CheckDice>({});
  const end = useRef<HTMLDivElement>(null);

  const { attack, changeSituation } = form;
  const { rules, situation, typed = {} } = attack;
  const [striking, defending] = [attackAbility(attack), defenceAbility(attack)];
  const rolled = { attack: rolledFrom(attackDice, striking.roll), defence: rolledFrom(defenceDice, defending.roll) };
  const outcome = resolveAttack(attack, { ...rolled, checks });
  const { ignoresArmour, unguided, cannotMiss } = statusIn(attack);
  const unless = ignoresArmour?.unless;
  const theirAttack = { rules, typed: form.typedAttacker, onChange: form.setTypedAttacker };
  const theirDefence = { typed, onChange: form.setTypedDefender };

  function apply(result: Outcome): void {
    const uses = usesOf(attack, dice);
    const note = noteOf(attack, result, uses);
    attacker?.change((draft) => applyToAttacker(draft, attack, result, uses), note);
    defender?.change((draft) => applyToDefender(draft, attack, result), note);
    onClose();
  }

  function rollMissing(): void {
    if (!rolled.attack) setAttackDice(rollD100(dice, striking.roll).faces);
    if (!rolled.defence) setDefenceDice(rollD100(dice, defending.roll).faces);
  }

  const showChecks = (): void => end.current?.scrollIntoView({ block: 'end' });
  const footer = <Footer outcome={outcome} onRoll={rollMissing} onShowChecks={showChecks} onApply={apply} />;
  return (
    <Dialog open onOpenChange={onClose} title="Attack" size="lg" footer={footer}>
      <div ref={end} className="scroll-mb-5 space-y-3">
        <div className="grid items-start gap-3 sm:grid-cols-2">
          <Side
            part="Attacker"
            name={attacker?.name}
            ability={striking}
            usualLines={linesOnSheet(cannotMiss ?? unguided ?? attack.weapon.attack)}
            dice={isRolled(attack) ? attackDice : undefined}
            onDice={setAttackDice}
            situation={
              <>
                {!attacker && <MoreAttackerFields {...theirAttack} />}
                <AttackSituation attack={attack} onChange={changeSituation} />
              </>
            }
          >
            {attacker ? (
              <WeaponFields
                attack={attack}
                attacker={attacker}
                onWeapon={form.chooseWeapon}
                onGrenade={form.chooseGrenade}
              />
            ) : (
              <AttackerFields {...theirAttack} />
            )}
          </Side>
          <Side
            part="Defender"
            name={defender?.name}
            ability={makesDefence(attack) ? defending : undefined}
            usualLines={linesOnSheet(defender?.sheet.values.defence)}
            dice={defenceDice}
            onDice={setDefenceDice}
            situation={
              <>
                {!defender && <MoreDefenderFields {...theirDefence} />}
                <DefenceSituation attack={attack} onChange={changeSituation} />
              </>
            }
          >
            {defender ? <OutOfAction fighter={defender} /> : <DefenderFields {...theirDefence} />}
            {qualityWith(attack, 'harms')?.harms === 'machines' && (
              <Switch
                label="A robot or a device"
                checked={!!situation.machine}
                onChange={(machine) => changeSituation({ machine })}
              />
            )}
            {unless && (
              <Switch
                label={unless}
                checked={!!situation.armourHolds}
                onChange={(armourHolds) => changeSituation({ armourHolds })}
              />
            )}
          </Side>
        </div>
        {outcome && <Result attack={attack} outcome={outcome} />}
        {outcome?.checks.map((check) => (
          <CheckRow key={check.name} check={check} rolled={checks} onChange={setChecks}>
            {!defender && (
              <Figure {...theirDefence} id={check.uses} label={`Their ${valueName(rules, check.uses)}`} allowNegative />
            )}
          </CheckRow>
        ))}
      </div>
    </Dialog>
  );
}
