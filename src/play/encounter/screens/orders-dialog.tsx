import { Dices, SlidersHorizontal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { counted, formatNumber } from '#core/rules/format.ts';
import { extraAttacksOf } from '#play/attack/firing.ts';
import { picksFor } from '#play/attack/memory.ts';
import { situationWith } from '#play/attack/picks.ts';
import { isArea } from '#play/attack/same-shot.ts';
import { isShot } from '#play/attack/tactics.ts';
import { attacksARound, attacksLeft, ordersOf, plainAttack, standingFoes } from '#play/encounter/orders.ts';
import type { Row } from '#play/encounter/rows.ts';
import type { Turn } from '#play/encounter/turn.ts';
import { canAct, type Contender, weaponInHand } from '#play/initiative.ts';
import { Chip, ChipRow } from '#play/screens/attack/chip.tsx';
import { takeFocus } from '#play/screens/attack/result.tsx';
import type { useOwnDice } from '#play/screens/attack/roll-bar.tsx';
import { lifeLeft } from '#play/standing.ts';
import { factsOf } from '#play/weapons.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Switch } from '#ui/switch.tsx';

export type Given = Pick<Turn, 'orders' | 'weapon' | 'isAgain'>;

interface OrdersDialogProps {
  row: Row;
  fighters: Contender[];
  playersRoll: ReturnType<typeof useOwnDice>;
  onRoll: (given: Given) => void;
  onFull: () => void;
  onClose: () => void;
}

/** Whom a row attacks, and with what. Rolling keeps the choices for its next turn. */
export function OrdersDialog({ row, fighters, playersRoll, onRoll, onFull, onClose }: OrdersDialogProps): ReactElement {
  const { lead, members } = row;
  const [wanted, setOrders] = useState(() => ordersOf(row, fighters));
  const [key, chooseWeapon] = useState<string>();
  const [isPicking, setPicking] = useState(false);
  const foes = standingFoes(lead, fighters);
  const targets = wanted.targets.flatMap((id) => foes.find(({ entry }) => entry.id === id) ?? []);
  const orders = { ...wanted, targets: targets.map(({ entry }) => entry.id) };
  const asked = lead.sheet.weapons.find((one) => one.key === key);
  const weapon = asked ?? weaponInHand(lead);
  const isShip = !!lead.sheet.ship;
  const firesAll = isShip && !asked;
  const plain = plainAttack(lead, weapon);
  const attack = { ...plain, situation: situationWith(plain, picksFor(lead.vitals, orders.targets[0] ?? '')) };
  const left = attacksLeft(row, orders, asked);
  const count = left || members.filter(canAct).length * attacksARound(orders, lead, asked);
  const catchesAll = isArea(attack) && orders.catchesAll;
  const takesSeveral = count > 1 || isArea(attack);

  /** The first tap starts the choice afresh, so that one tap turns them all on someone. */
  function tap(id: string): void {
    const others = orders.targets.filter((one) => one !== id);
    const toggled = others.length < orders.targets.length ? others : [...others, id];
    setOrders({ ...orders, targets: isPicking && takesSeveral ? toggled : [id] });
    setPicking(true);
  }

  function hint(): string | false {
    if (foes.length === 0) return 'No foe is left standing.';
    if (!takesSeveral) return false;
    if (!isPicking) return 'Tap one to choose only them, then any others.';
    return catchesAll ? 'Each attack catches all of them.' : 'The attacks are shared out in the order that you tapped.';
  }

  const footer = (
    <div className="grid w-full gap-2 *:min-h-11! grid-cols-2">
      <Button onClick={onFull}>
        <SlidersHorizontal /> In detail
      </Button>
      <Button
        variant="primary"
        ref={takeFocus}
        disabled={targets.length === 0 || count === 0}
        onClick={() => onRoll({ orders, weapon: key, isAgain: left === 0 || undefined })}
      >
        <Dices /> Roll {counted(count, left === 0 ? 'more attack' : 'attack')}
      </Button>
    </div>
  );
  return (
    <Dialog open onOpenChange={onClose} title={`Targets for ${row.name}`} footer={footer}>
      <div className="space-y-3">
        {left === 0 && count > 0 && (
          <Notice tone="hint" compact>
            They have had their attacks this round.
          </Notice>
        )}
        <ChipRow isWide label={takesSeveral ? 'Targets' : 'Target'} hint={hint()}>
          {foes.map((one) => (
            <Chip
              key={one.entry.id}
              isOn={targets.includes(one)}
              note={`Life ${formatNumber(lifeLeft(one))}`}
              onClick={() => tap(one.entry.id)}
            >
              {one.name}
            </Chip>
          ))}
        </ChipRow>
        <ChipRow isWide label="Weapon">
          {isShip && (
            <Chip isOn={firesAll} onClick={() => chooseWeapon(undefined)}>
              Every manned gun
            </Chip>
          )}
          {lead.sheet.weapons.map((one) => (
            <Chip
              key={one.key}
              isOn={one === weapon && !firesAll}
              note={factsOf(one, [])[0]}
              onClick={() => chooseWeapon(one.key)}
            >
              {one.name}
            </Chip>
          ))}
        </ChipRow>
        {!isShip && !weapon.attacksPerRound && extraAttacksOf(plain) > 0 && (
          <ChipRow isWide label={row.isGroup ? 'Attacks each' : 'Attacks'}>
            {Array.from({ length: extraAttacksOf(plain) + 1 }, (_, extraAttacks) => (
              <Chip
                key={extraAttacks}
                isOn={extraAttacks === Math.min(orders.extraAttacks ?? 0, extraAttacksOf(plain))}
                amount={extraAttacks * weapon.extraAttack.total || undefined}
                onClick={() => setOrders({ ...orders, extraAttacks })}
              >
                {counted(attacksARound({ ...orders, extraAttacks }, lead, weapon), 'attack')}
              </Chip>
            ))}
          </ChipRow>
        )}
        {isShot(attack) &&
          targets.map(({ name, entry: { id } }) => (
            <ChipRow isWide key={id} label={`Cover for ${name}`}>
              {lead.rules.tables.combat.cover.map((cover) => {
                const isOn = orders.cover?.[id] === cover.id;
                return (
                  <Chip
                    key={cover.id}
                    isOn={isOn}
                    onClick={() => setOrders({ ...orders, cover: { ...orders.cover, [id]: isOn ? '' : cover.id } })}
                  >
                    {cover.name}
                  </Chip>
                );
              })}
            </ChipRow>
          ))}
        <NumberField
          label="Attack modifier"
          placeholder="For range, darkness and the like"
          allowNegative
          max={LIMITS.number}
          value={orders.modifier || undefined}
          onChange={(modifier = 0) => setOrders({ ...orders, modifier })}
        />
        {isArea(attack) && (
          <Switch
            className="max-sm:min-h-11 w-full"
            label="Each attack catches all the targets"
            checked={!!catchesAll}
            onChange={(isOn) => setOrders({ ...orders, catchesAll: isOn })}
          />
        )}
        {lead.entry.side !== 'party' && (
          <Switch
            className="max-sm:min-h-11 w-full"
            label="Players roll their own defence dice"
            checked={playersRoll[0]}
            onChange={playersRoll[1]}
          />
        )}
      </div>
    </Dialog>
  );
}
