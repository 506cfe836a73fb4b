import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import type { Dice } from '#core/engine/dice.ts';
import { dice } from '#documents/dice.ts';
import { defenceAbility, undefended } from '#play/attack/abilities.ts';
import { makesDefence } from '#play/attack/attack.ts';
import { type ChoiceGroup, choicesFor } from '#play/attack/choices.ts';
import { awaitsDamage, incomingHit } from '#play/attack/incoming.ts';
import { ATTACKER, picksFor } from '#play/attack/memory.ts';
import { picksChanged, situationWith } from '#play/attack/picks.ts';
import type { Plan } from '#play/attack/plan.ts';
import { diceOf, rollChecks, type TypedDice } from '#play/attack/rolling.ts';
import { isHarmless } from '#play/attack/tactics.ts';
import { type TypedAttacker, typeOf } from '#play/attack/typed.ts';
import { type Aimed, aimed, notesOf } from '#play/attack/volley.ts';
import { play } from '#play/fighter-commands.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import type { Totals } from '#play/procedure.ts';
import { OutOfAction } from '#play/screens/out-of-action.tsx';
import type { Picks } from '#play/vitals.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Chip, ChipRow } from './chip.tsx';
import { Choices } from './choices.tsx';
import { Odds } from './odds.tsx';
import { dieText, DoneBar, Result, takeFocus, verdictOf } from './result.tsx';
import { DiceFields, RollBar, Standing, unrolled, useOwnDice } from './roll-bar.tsx';
import { FigureField, SpecialField } from './typed-fields.tsx';

interface StepProps {
  fighter: LiveFighter;
  /** It is in the log. Without a result, there is nothing to show that has not been seen. */
  onDone: (result?: Aimed) => void;
  onClose: () => void;
}

/** The one figure that the GM calls out. */
const CALLED =
  '[&_input]:min-h-14 [&_input]:text-center [&_input]:font-display [&_input]:text-3xl [&_input]:font-semibold';

function onEnter(act: (() => void) | false): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' || event.repeat || !act) return;
    // The key would go on to press whatever the next step focuses.
    event.preventDefault();
    act();
  };
}

function Defence({ fighter, onDone, onClose }: StepProps): ReactElement {
  const { rules, vitals } = fighter;
  const [typed, setTyped] = useState<TypedAttacker>({});
  const [rollsForThem, setRollsForThem] = useState(false);
  const [picks, setPicks] = useState<Picks>({});
  const [typedDice, setDice] = useState<TypedDice>({});
  const ownDice = useOwnDice();
  const end = useRef<HTMLDivElement>(null);

  function made(rolling?: Dice): Aimed {
    const against = (plan: Plan): Aimed => aimed(rules, plan, undefined, fighter)!;
    const typedAttacker = { ...typed, total: rollsForThem ? undefined : (typed.total ?? 0) };
    const bare = { target: ATTACKER, typedAttacker, situation: {} };
    const plan = {
      ...bare,
      situation: situationWith(against(bare).attack, { ...picksFor(vitals, ATTACKER), ...picks }),
    };
    return against({ ...plan, dice: diceOf(against(plan), ownDice[0] ? typedDice : {}, rolling) });
  }
  const now = made();
  const { attack } = now;
  const isReady = typed[rollsForThem ? 'attack' : 'total'] !== undefined;
  const isWhole = isReady && !!now.outcome;
  const isHit = isWhole && awaitsDamage(now);
  const hitText = now.outcome?.block ? 'Blocked' : `Hit by ${formatNumber(now.outcome?.margin ?? 0)}`;
  const checks = isWhole && !isHit ? unrolled([now]) : [];

  function roll(): void {
    const result = made(dice);
    fighter.send(play.defend(result.plan));
    if (!awaitsDamage(result)) onDone(isWhole && ownDice[0] && checks.length === 0 ? undefined : result);
  }

  const side = { typed, onChange: setTyped };
  const ability = makesDefence(attack) ? defenceAbility(attack) : undefended(attack);
  const footer = (
    <RollBar
      standing={
        <Standing ability={ability} usual={fighter.sheet.values.defence}>
          {isReady && <Odds aimed={now} />}
        </Standing>
      }
      preview={isHit ? hitText : isWhole ? verdictOf(now) : undefined}
      checks={checks}
      onShowChecks={() => end.current?.scrollIntoView({ block: 'end' })}
      ownDice={ownDice}
      verb={isHit ? 'Next' : isWhole && checks.length === 0 ? 'Apply' : undefined}
      disabled={!isReady}
      onRoll={roll}
    >
      <DiceFields aimed={now} typed={typedDice} onChange={setDice} />
    </RollBar>
  );
  const isDefence = (group: ChoiceGroup): boolean => group.side === 'defence';
  return (
    <Dialog open onOpenChange={onClose} title="Defend" size="lg" footer={footer}>
      <div ref={end} className="scroll-mb-5 space-y-2">
        <div className="grid grid-cols-2 items-end gap-2">
          <FigureField
            {...side}
            key={String(rollsForThem)}
            id={rollsForThem ? 'attack' : 'total'}
            label={rollsForThem ? 'Their attack' : 'Their total'}
            allowNegative={rollsForThem}
            className={CALLED}
            ref={takeFocus}
            onKeyDownCapture={onEnter(isReady && roll)}
          />
          <div role="group" aria-label="Kind of attack" className="grid h-14 grid-cols-2 gap-1">
            {[false, true].map((melee) => (
              <Chip key={String(melee)} isOn={melee === !!typed.melee} onClick={() => setTyped({ ...typed, melee })}>
                {melee ? 'Melee' : 'Shot'}
              </Chip>
            ))}
          </div>
        </div>
        <OutOfAction fighter={fighter} />
        <Choices
          attack={attack}
          // What shapes a hit is asked with its damage, unless it changes their roll too.
          groups={choicesFor(attack).filter((group) => rollsForThem || isDefence(group))}
          isMain={(group) => isDefence(group) && !!group.isMain}
          typed={['defenceModifier', 'attackModifier']}
          onChange={(change) => setPicks({ ...picks, ...picksChanged(attack, change) })}
          more={
            <div className="grid grid-cols-2 items-end gap-2">
              <SpecialField rules={rules} {...side} />
              <Chip isOn={rollsForThem} onClick={() => setRollsForThem(!rollsForThem)}>
                Roll for them too
              </Chip>
            </div>
          }
        />
        {ownDice[0] && isWhole && !isHit && (
          <Result aimed={now} onChecks={(rolled) => setDice({ ...typedDice, checks: rolled })} />
        )}
      </div>
    </Dialog>
  );
}

function Damage({ fighter, onDone, onClose }: StepProps): ReactElement {
  const { rules, vitals } = fighter;
  const incoming = vitals.incoming!;
  // Whoever hit last is likely to hit again.
  const [typed, setTyped] = useState<TypedAttacker>({ ...vitals.lastHit, ...incoming.attacker });
  const [picks, setPicks] = useState(incoming.picks);
  const [rolled, setRolled] = useState<Totals>({});
  const ownDice = useOwnDice();
  const end = useRef<HTMLDivElement>(null);

  const hitWith = (plan: Plan): Aimed => incomingHit(fighter, plan)!;
  const bare = { typedAttacker: typed, situation: {} };
  const plan = {
    ...bare,
    situation: situationWith(hitWith(bare).attack, picks),
    dice: { checks: ownDice[0] ? rolled : {} },
  };
  const now = hitWith(plan);
  const { attack } = now;
  const isReady = typed.damage !== undefined || isHarmless(attack);
  const checks = isReady ? unrolled([now]) : [];

  function take(): void {
    const whole = { ...plan, dice: { checks: rollChecks(attack, now.plan.dice!, dice) } };
    fighter.send(play.takeHit(whole));
    onDone(checks.length > 0 ? hitWith(whole) : undefined);
  }

  function shrugOff(): void {
    fighter.send(play.takeHit({ typedAttacker: { damage: 0 }, situation: {} }));
    onDone();
  }

  const side = { typed, onChange: setTyped };
  const { attack: struck, defence, margin, block } = now.outcome!;
  const spared = block ? 'Your shield blocks it' : 'Your shield is no help, but it misses';
  const footer = (
    <RollBar
      preview={isReady ? verdictOf(now) : undefined}
      checks={checks}
      onShowChecks={() => end.current?.scrollIntoView({ block: 'end' })}
      ownDice={ownDice}
      verb={checks.length > 0 ? 'Apply and roll' : 'Apply'}
      disabled={!isReady}
      onRoll={take}
    />
  );
  return (
    <Dialog open onOpenChange={onClose} title="Defend" size="lg" footer={footer}>
      <div ref={end} className="scroll-mb-5 space-y-2">
        <p className={`rounded-xl px-3 py-2 ${margin > 0 ? 'bg-bad-soft' : 'bg-good-soft'}`}>
          <b className={`block font-display text-lg font-semibold ${margin > 0 ? 'text-bad' : 'text-good'}`}>
            {margin > 0 ? `You are hit by ${formatNumber(margin)}` : spared}
          </b>
          {formatNumber(struck.total)} against {formatNumber(defence!.total)}
          {incoming.defence && ` (${dieText(incoming.defence.die).toLowerCase()})`}. Ask for the damage.
        </p>
        <div className="grid grid-cols-2 gap-2">
          <FigureField
            {...side}
            id="damage"
            label="Their damage"
            className={CALLED}
            ref={takeFocus}
            onKeyDownCapture={onEnter(isReady && take)}
          />
          <FigureField {...side} id="penetration" label="AT ignored" className={CALLED} placeholder="0" allowNegative />
        </div>
        <ChipRow label="Damage type" isWide>
          {rules.tables.damageTypes.map(({ id, name }) => (
            <Chip
              key={id}
              className="basis-1/5 sm:basis-auto"
              isOn={id === typeOf(rules, typed)}
              note={`AT ${attack.defender.armour(id).at ?? 0}`}
              onClick={() => setTyped({ ...typed, type: id })}
            >
              {name}
            </Chip>
          ))}
        </ChipRow>
        <div className="grid grid-cols-2 gap-2">
          <SpecialField rules={rules} {...side} />
          <FigureField {...side} id="strength" label="Weapon Strength" />
        </div>
        <Choices
          attack={attack}
          groups={choicesFor(attack).filter((group) => group.side === 'attack' || group.lasts === 'target')}
          isMain={({ id, choices }) =>
            id === 'exceptions' ||
            (id === 'manoeuvre' && !!typed.melee) ||
            id === 'manoeuvre-terms' ||
            id === 'ship-part' ||
            (id !== 'called-shot' && choices.some(({ isOn }) => isOn))
          }
          typed={[]}
          onChange={(change) => setPicks({ ...picks, ...picksChanged(attack, change) })}
          more={<Button onClick={shrugOff}>It does no damage</Button>}
        />
        {isReady && ownDice[0] && <Result aimed={now} onChecks={setRolled} />}
      </div>
    </Dialog>
  );
}

/** The defence is made and logged first. A hit then waits for its damage, even through a reload. */
export function DefendDialog({ fighter, onClose }: Omit<StepProps, 'onDone'>): ReactElement {
  const [result, setResult] = useState<Aimed>();
  if (result) {
    const bar = (
      <DoneBar
        volley={[result]}
        note={notesOf([result]).join(' ')}
        again="Defend again"
        onAgain={() => setResult(undefined)}
        onClose={onClose}
      />
    );
    return (
      <Dialog open onOpenChange={onClose} title="Defend" footer={bar}>
        <Result aimed={result} />
      </Dialog>
    );
  }
  const Step = fighter.vitals.incoming ? Damage : Defence;
  return <Step fighter={fighter} onDone={(made) => (made ? setResult(made) : onClose())} onClose={onClose} />;
}
