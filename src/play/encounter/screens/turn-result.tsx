import { ArrowRight, ChevronRight, Dices, RotateCw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { allOf, counted, formatNumber } from '#core/rules/format.ts';
import { RulesContext } from '#documents/screens/use-rules.ts';
import { defenceAbility } from '#play/attack/abilities.ts';
import { headlineOf } from '#play/attack/apply.ts';
import type { AttackOutcome } from '#play/attack/resolve.ts';
import { type Aimed, notesOf } from '#play/attack/volley.ts';
import { rounds } from '#play/encounter/round.ts';
import { entriesWith, rowName } from '#play/encounter/rows.ts';
import type { Deed, Taken } from '#play/encounter/turn.ts';
import { turnFrom } from '#play/initiative.ts';
import { outOfAction } from '#play/life.ts';
import { rolledFrom, type Typed } from '#play/roll.ts';
import { Result, takeFocus } from '#play/screens/attack/result.tsx';
import { changesTo, DiceFields } from '#play/screens/attack/roll-bar.tsx';
import { CopyRoll } from '#play/screens/copy-roll.tsx';
import { lifeLeft } from '#play/standing.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Dialog } from '#ui/dialog.tsx';
import type { Fight } from './use-fight.ts';

const struckIn = (deeds: Deed[]): Aimed[] => deeds.flatMap((deed) => ('volley' in deed ? deed.volley : []));
const lostIn = ({ outcome }: Aimed): number => outcome?.damage?.lifeLost.total ?? 0;

function briefly(outcome: AttackOutcome): string {
  const { damage } = outcome;
  if (!damage?.blows[0]) return headlineOf(outcome);
  const losses = [
    damage.lifeLost.total > 0 && `${formatNumber(-damage.lifeLost.total)} life`,
    damage.shieldLost > 0 && `${formatNumber(-damage.shieldLost)} shield`,
  ];
  return losses.filter(Boolean).join(', ') || 'No wound';
}

/** One line, which opens to the attack's working. */
function Blow({ aimed }: { aimed: Aimed }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { attack, outcome } = aimed;
  const totals = [outcome?.attack, outcome?.defence].flatMap((side) => (side ? formatNumber(side.total) : []));
  const left = outcome?.conditions.map(({ name }) => name) ?? [];
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="grid min-h-11 grid-cols-[1rem_minmax(0,1fr)_auto] items-center gap-x-2 rounded-md py-1 sm:min-h-9">
        <ChevronRight className={classes('size-4 text-muted transition-transform', isOpen && 'rotate-90')} />
        <span className="wrap-anywhere">
          <bdi>{attack.attacker.name}</bdi>{' '}
          <span className="text-muted">{attack.situation.sameShot ? 'also on' : 'on'}</span>{' '}
          <bdi>{attack.defender.name}</bdi>{' '}
          <span className="text-xs text-muted max-sm:block sm:ml-1">
            {attack.weapon.name}, {totals.join(' against ')}
          </span>
        </span>
        <span
          className={classes('max-w-36 text-right sm:max-w-64', lostIn(aimed) > 0 ? 'font-semibold' : 'text-muted')}
        >
          {outcome && briefly(outcome)}
          {left.length > 0 && <span className="block text-xs text-warn">{left.join(', ')}</span>}
        </span>
      </summary>
      {isOpen && (
        <RulesContext value={attack.rules}>
          <div className="pb-2">
            <Result aimed={aimed} />
          </div>
        </RulesContext>
      )}
    </details>
  );
}

function Deeds({ deeds }: { deeds: Deed[] }): ReactElement {
  return (
    <ol aria-label="Attacks" className="divide-y empty:hidden">
      {deeds.flatMap((deed, index) =>
        'volley' in deed ? (
          deed.volley.map((aimed) => (
            <li key={`${index} ${aimed.plan.target}`}>
              <Blow aimed={aimed} />
            </li>
          ))
        ) : (
          <li key={index} className="py-2 pl-6 wrap-anywhere">
            <bdi>{deed.attacker.name}</bdi> <span className="text-warn">· {deed.text}</span>
          </li>
        ),
      )}
    </ol>
  );
}

/** What it came to for each target, and how they stand now. */
function Tolls({ struck, fight }: { struck: Aimed[]; fight: Fight }): ReactElement {
  return (
    <ul aria-label="Targets" className="mb-2 grid grid-cols-[repeat(auto-fit,minmax(6.5rem,1fr))] gap-2 empty:hidden">
      {[...new Set(struck.map(({ plan }) => plan.target))].map((id) => {
        const blows = struck.filter(({ plan }) => plan.target === id);
        const lost = blows.reduce((sum, one) => sum + lostIn(one), 0);
        const hits = blows.filter(({ outcome }) => outcome?.damage).length;
        const now = fight.fighters.find(({ entry }) => entry.id === id);
        const out = now && outOfAction(now);
        return (
          <li key={id} className="min-w-0 rounded-xl bg-raised px-2.5 py-2 sm:px-3">
            <bdi className="block truncate font-semibold">{blows[0]!.attack.defender.name}</bdi>{' '}
            <b
              className={classes(
                'block font-display text-lg font-semibold whitespace-nowrap sm:leading-8',
                lost > 0 ? 'text-bad sm:text-2xl' : 'text-muted',
              )}
            >
              {lost > 0 ? `${formatNumber(-lost)} life` : 'No wound'}
            </b>{' '}
            <span className="text-xs text-muted">
              {hits} of {blows.length} hit{' '}
              {now && <span className="max-sm:block sm:before:content-['·_']">Life {formatNumber(lifeLeft(now))}</span>}
            </span>{' '}
            {out && <b className="block text-xs font-semibold text-bad">{out.label}</b>}
          </li>
        );
      })}
    </ul>
  );
}

interface TurnResultProps {
  row: string;
  name: string;
  taken: Taken;
  fight: Fight;
  onClose: () => void;
}

/** The attacks are in the log already. If it is the row's turn, the main button passes it on. */
export function TurnResult({ row, name, taken: { deeds }, fight, onClose }: TurnResultProps): ReactElement {
  const { encounter, fighters, act } = fight;
  const struck = struckIn(deeds);
  const isTurn = entriesWith(encounter, row).some(({ id }) => id === encounter.turn);
  const next = isTurn ? turnFrom(fighters, encounter.turn) : undefined;

  function pass(): void {
    act(next ? rounds.giveTurn(next.entry.id) : rounds.next(encounter.round));
    onClose();
  }

  const footer = (
    <div className="grid w-full grid-cols-2 gap-2 *:min-h-11! sm:grid-cols-3">
      <CopyRoll text={notesOf(struck).join('\n')} />
      {isTurn && <Button onClick={onClose}>Keep the turn</Button>}
      <Button
        variant="primary"
        className={isTurn ? 'max-sm:col-span-2' : 'sm:col-start-3'}
        ref={takeFocus}
        title={next && `${rowName(next.entry)} is next`}
        aria-description={allOf(struck.flatMap(({ outcome }) => (outcome ? headlineOf(outcome) : [])))}
        onClick={isTurn ? pass : onClose}
      >
        {isTurn && (next ? <ArrowRight /> : <RotateCw />)}
        {isTurn ? (next ? 'Next turn' : 'Roll next round') : 'Done'}
      </Button>
    </div>
  );
  const count = deeds.filter((deed) => 'volley' in deed).length;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`${name}: ${count > 0 ? counted(count, 'attack') : 'no attack'}`}
      footer={footer}
    >
      <Tolls struck={struck} fight={fight} />
      <Deeds deeds={deeds} />
    </Dialog>
  );
}

function DefenceDie({ waiting, onDie }: { waiting: Aimed; onDie: (die: Typed) => void }): ReactElement {
  const [typed, setTyped] = useState<Typed>([]);
  const { attacker, defender } = waiting.attack;
  const defence = defenceAbility(waiting.attack);
  const changes = changesTo(defender.value('defence')!, defence);
  const isWhole = !!rolledFrom(typed, defence.roll);
  const [focusDie] = useState(() => (form: HTMLFormElement | null) => form?.querySelector('input')?.focus());
  return (
    <form
      ref={focusDie}
      className="space-y-2 rounded-xl bg-raised p-3"
      onSubmit={(event) => {
        event.preventDefault();
        if (isWhole) onDie(typed);
      }}
    >
      <p role="status">
        <bdi>{attacker.name}</bdi> attacks <bdi className="font-semibold">{defender.name}</bdi>, who defends at{' '}
        <b className="font-semibold">{formatNumber(defence.total)}</b>
        {changes && <span className="text-xs text-muted"> ({changes})</span>}
      </p>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
        <DiceFields
          only="defence"
          aimed={waiting}
          typed={{ defence: typed }}
          onChange={(dice) => setTyped(dice.defence ?? [])}
        />
        <Button type="submit" variant="primary" className="max-sm:min-h-11" aria-disabled={!isWhole}>
          Defend
        </Button>
      </div>
    </form>
  );
}

interface DefenceDialogProps {
  name: string;
  taken: Taken;
  onDie: (die: Typed) => void;
  onRollTheRest: () => void;
  onClose: () => void;
}

/** Asks for the players' dice one at a time, since each attack may change whom the next is for, and their Defence. */
export function DefenceDialog({ name, taken, onDie, onRollTheRest, onClose }: DefenceDialogProps): ReactElement {
  const { deeds, waiting } = taken;
  const footer = (
    <Button className="max-sm:min-h-11" onClick={onRollTheRest}>
      <Dices /> Roll the rest
    </Button>
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Defend against ${name}`}
      description="Nothing counts until the last die is in."
      footer={footer}
    >
      <div className="space-y-2">
        {waiting && <DefenceDie key={`${deeds.length} ${waiting.plan.target}`} waiting={waiting} onDie={onDie} />}
        <Deeds deeds={deeds} />
      </div>
    </Dialog>
  );
}
