import { type ReactElement, useRef, useState } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { dice } from '#documents/dice.ts';
import { attackAbility, defenceAbility } from '#play/attack/abilities.ts';
import { makesDefence, statusIn } from '#play/attack/attack.ts';
import { choicesFor } from '#play/attack/choices.ts';
import { memoOf, MOST_FOES } from '#play/attack/memory.ts';
import type { Plan } from '#play/attack/plan.ts';
import { foeName } from '#play/attack/typed.ts';
import { isShot } from '#play/attack/tactics.ts';
import { type Aimed, notesOf, volleyOf } from '#play/attack/volley.ts';
import { play } from '#play/fighter-commands.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { OutOfAction } from '#play/screens/out-of-action.tsx';
import type { Fighter } from '#play/standing.ts';
import type { Weapon } from '#systems/gear/lines.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Chip } from './chip.tsx';
import { Choices } from './choices.tsx';
import { Odds } from './odds.tsx';
import { DoneBar, Result, verdictOf } from './result.tsx';
import { changesTo, DiceFields, RollBar, Standing, unrolled, useOwnDice } from './roll-bar.tsx';
import { Targets, Weapons } from './sides.tsx';
import { DefenderFields } from './typed-fields.tsx';
import { type AttackForm, type Target, useAttack } from './use-attack.ts';

interface AttackDialogProps {
  fighter: LiveFighter;
  /** One of theirs, to start with. */
  weapon: Weapon;
  /** In an encounter: who can be attacked, and how the attack is sent. A play sheet numbers its foes. */
  encounter?: { targets: Target[]; attack: (plan: Plan, others: Plan[]) => void };
  onClose: () => void;
}

/** An attack that has been made, with both sides as they stood before it. */
interface Made {
  fighter: Fighter;
  plans: Plan[];
  defenders: (Fighter | undefined)[];
}

/** Those that have been attacked or chosen, and one more. */
export function foesOf({ vitals }: Fighter, chosen: number): Target[] {
  const known = (vitals.foes ?? []).map(({ id }) => Number(id) || 0);
  return Array.from({ length: Math.min(MOST_FOES, Math.max(1, chosen, ...known) + 1) }, (_, index) => {
    const id = String(index + 1);
    return { id, name: foeName(id), isLikely: true };
  });
}

interface TargetProps {
  one: Aimed;
  form: AttackForm;
  targets: Target[];
  children?: ReactElement;
}

/** The choices against one target, and their figures if they have no sheet. */
function Against({ one, form, targets, children }: TargetProps): ReactElement {
  const { attack, plan, isBlind } = one;
  const { fighter } = targets.find(({ id }) => id === plan.target)!;
  const isOwn = !attack.situation.sameShot;
  const { sameShot } = form;
  const defence = !isBlind && makesDefence(attack) ? defenceAbility(attack) : undefined;
  const changes = defence && changesTo(attack.defender.value('defence')!, defence);
  return (
    <Choices
      attack={attack}
      groups={choicesFor(attack).filter(({ id, side }) => side === 'attack' || id === 'exceptions' || !isBlind)}
      // The defender's choices are seldom the attacker's concern, but what the weapon must know of them is.
      isMain={({ id, side, isMain }) => (side === 'attack' ? !!isMain : id === 'exceptions')}
      typed={[isOwn && isShot(attack) && 'metres', isOwn && 'attackModifier', !isBlind && 'defenceModifier']}
      onChange={(change) => form.change(one, change)}
      below={
        !fighter && (
          <DefenderFields
            typed={plan.typedDefender ?? {}}
            onChange={(figures) => form.edit(plan.target!, { figures })}
          />
        )
      }
      more={
        <div className="flex flex-wrap gap-1 self-end *:grow">
          {sameShot && one === form.volley[0] && (
            <Chip isOn={sameShot.isOn} note="They walk into your last attack" onClick={sameShot.toggle}>
              Same shot, further target
            </Chip>
          )}
          <Chip onClick={() => form.forget(one)}>Forget this target</Chip>
        </div>
      }
    >
      {children}
      {fighter && <OutOfAction fighter={fighter} />}
      {defence && (
        <p className="pl-15 text-xs text-muted">
          <bdi>{attack.defender.name}</bdi> defends at{' '}
          <b className="font-semibold text-ink">{formatNumber(defence.total)}</b>
          {changes && ` (${changes})`}
        </p>
      )}
    </Choices>
  );
}

function OneAttack(props: AttackDialogProps & { onAgain: (weapon: Weapon) => void }): ReactElement {
  const { fighter, weapon, encounter, onClose, onAgain } = props;
  const [made, setMade] = useState<Made>();
  const [furthest, setFurthest] = useState(0);
  const targets = encounter?.targets ?? foesOf(fighter, furthest);
  const ownDice = useOwnDice();
  const form = useAttack(fighter, weapon, targets, ownDice[0]);
  const end = useRef<HTMLDivElement>(null);
  const { volley } = form;
  const [lead, ...further] = volley;
  const reached = encounter ? 0 : Math.max(...volley.map(({ plan }) => Number(plan.target)));
  if (reached > furthest) setFurthest(reached);
  const isWhole = !!lead?.outcome?.fumble?.fault || (!!lead && volley.every(({ outcome }) => outcome));
  const checks = unrolled(volley);
  const title = encounter ? `${fighter.name} attacks` : 'Attack';

  function roll(): void {
    const plans = form.volleyWith(dice).map(({ plan }) => plan);
    const [plan, ...others] = plans;
    if (encounter) encounter.attack(plan!, others);
    else fighter.send(play.attack(plan!, others));
    // Dice that were all typed have shown their result already.
    if (ownDice[0] && isWhole && checks.length === 0) return onClose();
    setMade({ fighter, plans, defenders: plans.map(({ target }) => targets.find(({ id }) => id === target)?.fighter) });
  }

  function close(): void {
    if (form.isChanged && lead) fighter.send(play.prepare(volley.flatMap(memoOf), lead.attack.defender.name!));
    onClose();
  }

  if (made) {
    const results = volleyOf(made.fighter, made.plans, made.defenders);
    const bar = (
      <DoneBar
        volley={results}
        note={notesOf(results).join(' ')}
        again="Attack again"
        onAgain={() => onAgain(form.weapon)}
        onClose={onClose}
      />
    );
    return (
      <Dialog open onOpenChange={onClose} title={title} footer={bar}>
        <div className="space-y-2">
          {results.map((one, index) => (
            <Result
              key={one.plan.target}
              aimed={one}
              isOneOfSeveral={results.length > 1}
              onFigures={
                encounter
                  ? undefined
                  : (typedDefender) =>
                      setMade({ ...made, plans: made.plans.with(index, { ...one.plan, typedDefender }) })
              }
            />
          ))}
        </div>
      </Dialog>
    );
  }

  const diceOf = (one: Aimed): ReactElement => (
    <DiceFields
      aimed={one}
      typed={form.typedDice(one.plan.target!)}
      onChange={(typed) => form.edit(one.plan.target!, { dice: typed })}
    />
  );
  const status = lead && statusIn(lead.attack);
  const footer = (
    <RollBar
      standing={
        lead && (
          <Standing
            ability={attackAbility(lead.attack)}
            usual={status?.cannotMiss ?? status?.unguided ?? form.weapon.attack}
          >
            <Odds aimed={lead} />
          </Standing>
        )
      }
      preview={ownDice[0] && lead ? verdictOf(lead) : undefined}
      checks={checks}
      onShowChecks={() => end.current?.scrollIntoView({ block: 'end' })}
      ownDice={ownDice}
      verb={isWhole && checks.length === 0 ? 'Apply' : undefined}
      disabled={!lead}
      onRoll={roll}
    >
      {lead && diceOf(lead)}
    </RollBar>
  );
  const who = <Targets {...{ fighter, targets, form }} />;
  return (
    <Dialog open onOpenChange={close} title={title} size="lg" footer={footer}>
      <div ref={end} className="scroll-mb-5 space-y-1.5">
        <Weapons fighter={fighter} form={form} />
        {lead ? <Against {...{ one: lead, form, targets }}>{who}</Against> : who}
        {further.map((one) => (
          <section key={one.plan.target} aria-label={one.attack.defender.name} className="space-y-1.5 border-t pt-2">
            <div className="flex flex-wrap items-center justify-between gap-x-3">
              <h3 className="min-w-0 font-semibold wrap-anywhere">
                <bdi>{one.attack.defender.name}</bdi>
              </h3>
              <Odds aimed={one} />
            </div>
            <Against {...{ one, form, targets }} />
            {ownDice[0] && diceOf(one)}
          </section>
        ))}
        {ownDice[0] &&
          volley.map((one) => {
            const id = one.plan.target!;
            return (
              <Result
                key={id}
                aimed={one}
                isOneOfSeveral={volley.length > 1}
                onChecks={(rolled) => form.edit(id, { dice: { ...form.typedDice(id), checks: rolled } })}
                onFigures={encounter ? undefined : (figures) => form.edit(id, { figures })}
              />
            );
          })}
      </div>
    </Dialog>
  );
}

/** Roll makes the attack there and then, so that its result is in the log before it is seen. */
export function AttackDialog(props: AttackDialogProps): ReactElement {
  const [{ count, weapon }, setNext] = useState({ count: 0, weapon: props.weapon });
  return (
    <OneAttack key={count} {...props} weapon={weapon} onAgain={(last) => setNext({ count: count + 1, weapon: last })} />
  );
}
