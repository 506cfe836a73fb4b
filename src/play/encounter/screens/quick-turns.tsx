import { Crosshair, Dices } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { allOf, counted } from '#core/rules/format.ts';
import { dice } from '#documents/dice.ts';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { buildsOf } from '#play/encounter/builds.ts';
import { attacksLeft, ordersOf } from '#play/encounter/orders.ts';
import { type Row, rowsOf } from '#play/encounter/rows.ts';
import { encounterTable } from '#play/encounter/table.ts';
import { foresee, type Taken, type Turn, turns } from '#play/encounter/turn.ts';
import { canAct } from '#play/initiative.ts';
import { useOwnDice } from '#play/screens/attack/roll-bar.tsx';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Dialog } from '#ui/dialog.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Attacking } from './attacking.tsx';
import { type Given, OrdersDialog } from './orders-dialog.tsx';
import { DefenceDialog, TurnResult } from './turn-result.tsx';
import type { Fight } from './use-fight.ts';

type Open = { row: string; name: string } & (
  | { step: 'orders' }
  | { step: 'full'; fighter: string }
  | { step: 'defences'; turn: Turn }
  | { step: 'result'; taken: Taken }
);

export interface QuickTurns {
  fight: Fight;
  /** Rolls all the row's attacks at once. If it has none left, or nobody to attack, it opens the orders. */
  roll: (row: Row) => void;
  /** Opens the choice of targets. */
  aim: (row: Row) => void;
  dialog?: ReactElement;
}

/** A row's whole turn in one click, and the dialogs around that. */
export function useQuickTurns(fight: Fight): QuickTurns {
  const { encounter, act } = fight;
  const fighters = fight.fighters.filter(({ entry }) => !entry.hidden);
  const [open, setOpen] = useState<Open>();
  const playersRoll = useOwnDice('defences');
  const close = (): void => setOpen(undefined);

  function foreseen(turn: Turn, waitsForDice: boolean): Taken {
    const builds = buildsOf(encounter);
    const table = encounterTable(({ id }) => builds.get(id));
    return foresee(table, builds, encounter, turn, waitsForDice);
  }

  function take({ id, name }: Row, turn: Turn, waitsForDice: boolean): void {
    const taken = foreseen(turn, waitsForDice);
    if (taken.waiting) return setOpen({ row: id, name, step: 'defences', turn });
    act(turns.take(turn));
    setOpen({ row: id, name, step: 'result', taken });
  }

  const give = (row: Row, given: Given): void =>
    take(row, { ...given, row: row.id, round: encounter.round, seed: dice(2 ** 31) }, playersRoll[0]);
  const aim = ({ id, name }: Row): void => setOpen({ row: id, name, step: 'orders' });

  function roll(row: Row): void {
    const orders = ordersOf(row, fighters);
    if (orders.targets.length > 0 && attacksLeft(row, orders) > 0) give(row, { orders });
    else aim(row);
  }

  /** The full dialog, for the first member who has not attacked. */
  function full({ id, name, members, lead }: Row): void {
    const next = members.find((one) => canAct(one) && !one.entry.attacksMade) ?? lead;
    setOpen({ row: id, name, step: 'full', fighter: next.entry.id });
  }

  function dialogFor(shown: Open): ReactElement {
    if (shown.step === 'result') return <TurnResult {...shown} fight={fight} onClose={close} />;
    const row = rowsOf(fighters).find(({ id }) => id === shown.row);
    const fighter = shown.step === 'full' ? row?.members.find(({ entry }) => entry.id === shown.fighter) : row?.lead;
    const isLate = shown.step === 'defences' && shown.turn.round !== encounter.round;
    if (!row || !fighter || isLate) {
      return (
        <Dialog
          open
          size="sm"
          onOpenChange={close}
          title={isLate ? 'The round has ended' : `${shown.name} has left the fight`}
        >
          <p>That was done in another tab, so no attack was made.</p>
        </Dialog>
      );
    }
    return (
      <RulesContext value={fighter.rules}>
        {shown.step === 'full' && <Attacking fighter={fighter} fighters={fighters} onClose={close} />}
        {shown.step === 'orders' && (
          <OrdersDialog
            {...{ row, fighters, playersRoll }}
            onRoll={(given) => give(row, given)}
            onFull={() => full(row)}
            onClose={close}
          />
        )}
        {shown.step === 'defences' && (
          <DefenceDialog
            name={row.name}
            taken={foreseen(shown.turn, true)}
            onDie={(die) => take(row, { ...shown.turn, defences: [...(shown.turn.defences ?? []), die] }, true)}
            onRollTheRest={() => take(row, shown.turn, false)}
            onClose={close}
          />
        )}
      </RulesContext>
    );
  }

  return { fight, roll, aim, dialog: open && dialogFor(open) };
}

interface AttackButtonsProps {
  quick: QuickTurns;
  row: Row;
  className?: string;
}

/** The main one says what it will do, since it asks nothing. */
export function AttackButtons({ quick, row, className }: AttackButtonsProps): ReactElement {
  const { encounter, fighters } = quick.fight;
  const orders = ordersOf(row, fighters);
  const left = attacksLeft(row, orders);
  const names = orders.targets.map((id) => fighters.find(({ entry }) => entry.id === id)!.name);
  const isAble = canAct(row.lead);
  const isReady = left > 0 && names.length > 0;
  const isTurn = row.members.some(({ entry }) => entry.id === encounter.turn);
  const idle = isAble && left === 0 ? 'Has attacked' : 'Attack';
  const whom = names.length > 2 ? `${names.length} targets` : allOf(names);
  const label = isReady
    ? `Attack ${whom} with ${row.name}${left > 1 ? `, ${counted(left, 'attack')}` : ''}`
    : `${idle}: ${row.name}`;
  return (
    <div className={classes('flex min-w-0 items-center gap-0.5 max-sm:*:min-h-11 max-sm:*:min-w-11', className)}>
      <Button
        size="sm"
        variant={isTurn && isReady ? 'primary' : 'outline'}
        className={classes('min-w-0 flex-1 shrink! justify-start!', !isReady && 'text-muted!')}
        aria-label={label}
        title={isReady ? `Attack ${allOf(names)}` : undefined}
        aria-keyshortcuts="A"
        disabled={!isAble}
        onClick={() => quick.roll(row)}
      >
        <Dices />
        <span className="truncate">
          {isReady ? 'Attack' : idle} {isReady && <bdi>{whom}</bdi>}
        </span>
        {isReady && left > 1 && <span className="ml-auto">×{left}</span>}
      </Button>
      <IconButton
        size="sm"
        label={`Targets for ${row.name}`}
        aria-keyshortcuts="T"
        disabled={!isAble}
        onClick={() => quick.aim(row)}
      >
        <Crosshair />
      </IconButton>
    </div>
  );
}
