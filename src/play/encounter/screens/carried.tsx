import { produce } from 'immer';
import { Diff, HeartPulse, Moon, Sparkles, Undo2, Wrench, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { counted, formatCredits, formatNumber, oneLine } from '#core/rules/format.ts';
import { isSame } from '#core/character/same.ts';
import { newId } from '#documents/storage/new-id.ts';
import type { Command } from '#play/command.ts';
import { conditionText } from '#play/condition-text.ts';
import { everyoneIn, isMember } from '#play/encounter/aftermath.ts';
import { encounterName } from '#play/encounter/filing.ts';
import { afterCommand, restocked } from '#play/encounter/wounds/carry.ts';
import { noteFor, takeBackEvent } from '#play/encounter/wounds/store.ts';
import { spentBy } from '#play/encounter/wounds/toll.ts';
import { play } from '#play/fighter-commands.ts';
import { asPlayed } from '#play/hooks.ts';
import { lifeState, outOfAction } from '#play/life.ts';
import { A_DAY, SpanFields } from '#play/screens/rest-dialog.tsx';
import { stamped } from '#play/send.ts';
import { conditionsOf, type Fighter, lifeLeft } from '#play/standing.ts';
import { isPause, spanText } from '#play/time.ts';
import type { Vitals } from '#play/vitals.ts';
import { harmsOf, mend } from '#systems/machines/play/damage/harm.ts';
import { powerCommands } from '#systems/machines/play/power/commands.ts';
import { dockWork } from '#systems/machines/play/power/repairs.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Meter } from '#ui/meter.tsx';
import { Switch } from '#ui/switch.tsx';
import { addressOf } from './actions.ts';
import { THUMBS } from './card.tsx';
import { LifeForm } from './life-form.tsx';
import { MoreMenu } from './menu.tsx';
import { useEncounters } from './use-encounters.ts';
import { type Member, useMembers } from './use-members.ts';
import { machineId, usePartyMachines } from './use-party-machines.ts';

export function isFresh(fighter: Fighter): boolean {
  return (
    !fighter.vitals.lifeLost && conditionsOf(fighter).length + spentBy(fighter).length + harmsOf(fighter).length === 0
  );
}

/** Life, conditions, and what has been spent. */
export function MemberState({ fighter: stored }: { fighter: Fighter }): ReactElement {
  const fighter = asPlayed(stored);
  const [left, total] = [lifeLeft(fighter), fighter.sheet.values['life-points'].total];
  const [conditions, spent, harms] = [conditionsOf(fighter), spentBy(fighter), harmsOf(fighter)];
  const down = lifeState(fighter) === 'alive' ? undefined : outOfAction(fighter)?.label;
  return (
    <div className="space-y-1 text-xs text-muted">
      <div className="flex items-center gap-2">
        <span className="min-w-20 whitespace-nowrap">
          Life <b className="text-sm text-ink">{formatNumber(left)}</b>/{formatNumber(total)}
        </span>
        <Meter className="max-w-48 flex-1" value={left} max={total} tone={left * 4 <= total ? 'bad' : 'good'} />
      </div>
      {(down ?? conditions[0]) && (
        <p className="flex flex-wrap gap-1">
          {down && !conditions.some(({ name }) => name === down) && <Badge tone="bad">{down}</Badge>}
          {conditions.map((one, index) => (
            <Badge key={index} tone="warn" className="wrap-anywhere" title={conditionText(fighter, one)}>
              {oneLine(one.name)} {!!one.amount && formatNumber(one.amount)}
            </Badge>
          ))}
        </p>
      )}
      {harms.length > 0 && <p className="text-warn wrap-break-word">{harms.map(({ text }) => text).join(' ')}</p>}
      {spent.length > 0 && <p className="wrap-break-word">Spent: {spent.join(', ')}</p>}
    </div>
  );
}

/** What one of the party carries from earlier fights, by their review's id. Nothing, if they are fresh. */
export function Carried({ id }: { id: string }): ReactElement | undefined {
  const member = useMembers().find((one) => one.id === id);
  return member && !isFresh(member) ? <MemberState fighter={member} /> : undefined;
}

/** The same for one of the party's machines, with the ways to see to it. */
export function CarriedByMachine({ holder, uid }: { holder: string; uid: string }): ReactElement | undefined {
  const machine = usePartyMachines().find(({ id }) => id === machineId(holder, uid));
  if (!machine || isFresh(machine)) return undefined;
  return (
    <div className="mt-1 flex items-start gap-1">
      <div className="min-w-0 grow">
        <MemberState fighter={machine} />
      </div>
      <div className="-my-2">
        <MemberMenu member={machine} />
      </div>
    </div>
  );
}

/** One event for them all, so that one Undo takes it back. */
function noteRest(members: Member[], label: string, after: (member: Member) => Vitals): void {
  const [id, at] = [newId(), Date.now()];
  for (const one of members) {
    const event = { id, at, kind: 'rest', label, before: one.vitals, after: after(one), stock: one.stock } as const;
    if (!isSame(event.before, event.after)) noteFor(one.id, one.name, event);
  }
}

/** What is seen to between fights, for one alone. */
export function MemberMenu({ member }: { member: Member }): ReactElement {
  const [isHealing, setHealing] = useState(false);
  const [name, played] = [oneLine(member.name), asPlayed(member)];
  const work = played.sheet.ship && dockWork(played);
  const dock = work && `${counted(work.hours, 'hour')}, ${formatCredits(work.credits)}`;
  function send(command: Command, label: string): void {
    noteRest([member], `${name} · ${label}`, (one) => afterCommand(one, stamped(command)));
    setHealing(false);
  }
  return (
    <>
      <MoreMenu
        name={name}
        items={[
          { label: 'Damage or heal', Glyph: Diff, act: () => setHealing(true) },
          lifeState(played) === 'dying' && {
            label: 'Stabilise',
            Glyph: HeartPulse,
            act: () => send(play.stabilise(), 'Stabilised'),
          },
          ...conditionsOf(member).map((one) => {
            const label = `End ${oneLine(one.name)}`;
            return { label, Glyph: X, act: () => send(play.removeCondition(one.uid), label) };
          }),
          ...harmsOf(member).map((harm) => {
            const label = `${harm.kind === 'breached' ? 'Seal' : 'Repair'} ${oneLine(harm.name)}`;
            const after = ({ vitals }: Member): Vitals => produce(vitals, (draft) => void mend(draft, harm));
            return { label, Glyph: Wrench, act: () => noteRest([member], `${name} · ${label}`, after) };
          }),
          !!dock && {
            label: `Mend at a dock: ${dock}`,
            Glyph: Wrench,
            // The party's purse is the GM's to change.
            act: () => send(powerCommands.dock(0), `Mended at a dock: ${dock}`),
          },
          !isFresh(member) && {
            label: 'Start fresh',
            Glyph: Sparkles,
            act: () => noteRest([member], `${name} starts fresh`, () => ({})),
          },
        ]}
      />
      {isHealing && (
        <Dialog open size="sm" title={`Damage or heal ${name}`} onOpenChange={() => setHealing(false)}>
          <LifeForm fighter={played} onSend={send}>
            <MemberState fighter={member} />
          </LifeForm>
        </Dialog>
      )}
    </>
  );
}

function PartyRestDialog({ members, onClose }: { members: Member[]; onClose: () => void }): ReactElement {
  const [span, setSpan] = useState(A_DAY);
  const [wantsStock, setWantsStock] = useState(true);
  const [skipped, setSkipped] = useState<string[]>([]);
  const [sent] = useState(() => stamped(play.passTime(A_DAY)));
  const restocks = wantsStock && !isPause(span);
  const resting = members.filter(({ id }) => !skipped.includes(id));
  function after(member: Member): Vitals {
    const vitals = afterCommand(member, { ...sent, ...play.passTime(span) });
    return restocks ? restocked(vitals) : vitals;
  }
  function rest(): void {
    noteRest(resting, spanText(span), after);
    onClose();
  }
  return (
    <Dialog
      open
      title="Rest the party"
      description="Time passes as it does on a play sheet. The players’ own sheets are not changed."
      onOpenChange={onClose}
      footer={
        <Button variant="primary" className="max-sm:min-h-11" disabled={resting.length === 0} onClick={rest}>
          {spanText(span)}
        </Button>
      }
    >
      <SpanFields span={span} onChange={setSpan} />
      <Switch
        label="Reload, and restock to what their sheets list"
        className="mb-2 w-full max-sm:min-h-11"
        checked={restocks}
        disabled={isPause(span)}
        onChange={setWantsStock}
      />
      <h3 className="eyebrow mt-2">Afterwards</h3>
      <ul aria-label="Afterwards" className="divide-y">
        {members.map((one) => {
          const rests = resting.includes(one);
          return (
            <li key={one.id} className="grid items-center gap-x-3 py-2 sm:grid-cols-2">
              <Switch
                label={oneLine(one.name)}
                className="font-semibold wrap-anywhere max-sm:min-h-11"
                checked={rests}
                onChange={(isOn) => setSkipped(isOn ? skipped.filter((id) => id !== one.id) : [...skipped, one.id])}
              />
              <MemberState fighter={rests ? { ...one, vitals: after(one) } : one} />
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

/** Resting and starting fresh, with Undo for the last of them. Nothing, while there is nothing to say. */
export function PartyRest(): ReactElement | undefined {
  const members = [...useMembers(), ...usePartyMachines().filter((one) => one.last)];
  const running = useEncounters().filter(({ data }) => data.stage === 'running' && everyoneIn(data).some(isMember));
  const [isResting, setResting] = useState(false);
  const worn = members.filter((one) => !isFresh(one));
  const [last] = members.flatMap((one) => one.last ?? []).sort((a, b) => b.at - a.at);
  if (worn.length + running.length === 0 && last?.kind !== 'rest') return undefined;
  return (
    <div className={`space-y-2 print:hidden ${THUMBS}`}>
      {worn.length > 0 && (
        <div className="flex flex-wrap gap-2 *:grow sm:*:grow-0">
          <Button onClick={() => setResting(true)}>
            <Moon /> Rest
          </Button>
          <Button onClick={() => noteRest(members, 'Everyone starts fresh', () => ({}))}>
            <Sparkles /> Start everyone fresh
          </Button>
        </div>
      )}
      {last?.kind === 'rest' && (
        <p className="flex items-center gap-1 text-xs text-muted">
          <Button variant="ghost" className="-ml-2 px-2!" onClick={() => takeBackEvent(last.id)}>
            <Undo2 /> Take back
          </Button>
          <span role="status">{oneLine(last.label)}</span>
        </p>
      )}
      {running[0] && (
        <p className="text-xs text-muted">
          What happens in{' '}
          <Link href={addressOf(running[0].id)} className="link">
            {encounterName(running[0].data)}
          </Link>
          {running.length > 1 && ` and ${counted(running.length - 1, 'other')}`} counts here once it has ended.
        </p>
      )}
      {isResting && (
        <PartyRestDialog
          members={members.filter((one) => !one.entry.machine || worn.includes(one))}
          onClose={() => setResting(false)}
        />
      )}
    </div>
  );
}
