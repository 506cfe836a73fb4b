import { type ReactElement, useRef, useState } from 'react';
import type { Dice } from '#core/engine/dice.ts';
import { formatNumber } from '#core/rules/format.ts';
import { dice } from '#documents/dice.ts';
import { attackAbility } from '#play/attack/abilities.ts';
import { choicesFor } from '#play/attack/choices.ts';
import { foeOf, picksFor } from '#play/attack/memory.ts';
import { picksChanged, situationWith } from '#play/attack/picks.ts';
import { diceOf, rollChecks, type TypedDice } from '#play/attack/rolling.ts';
import type { TypedDefender } from '#play/attack/typed.ts';
import type { Totals } from '#play/procedure.ts';
import { Choices } from '#play/screens/attack/choices.tsx';
import { Odds } from '#play/screens/attack/odds.tsx';
import { Result, takeFocus, verdictOf } from '#play/screens/attack/result.tsx';
import { DiceFields, RollBar, Standing, unrolled, useOwnDice } from '#play/screens/attack/roll-bar.tsx';
import { FigureField } from '#play/screens/attack/typed-fields.tsx';
import type { Target } from '#play/screens/attack/use-attack.ts';
import { CopyRoll } from '#play/screens/copy-roll.tsx';
import type { Picks } from '#play/vitals.ts';
import { whyNoContact } from '#systems/machines/play/chase/range.ts';
import { flyingCommands, flyingScene } from '#systems/machines/play/flying/commands.ts';
import { ramLock } from '#systems/machines/play/flying/locks.ts';
import {
  type Collision,
  collisionNotes,
  collisionOf,
  expectedImpact,
  type Ram,
  ramDamage,
  topMovement,
} from '#systems/machines/play/flying/ram.ts';
import type { BridgeProps } from '#systems/machines/screens/bridge/props.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { FoeChips, foeShips, GONE, likelyFoe } from './foes.tsx';

const TITLE = 'Ramming speed';

/** What has been typed and picked against the chosen ship. */
interface Draft {
  figures?: TypedDefender;
  picks?: Picks;
  dice?: TypedDice;
  ownChecks?: Totals;
}

function Rammed({ collision, onClose }: { collision: Collision; onClose: () => void }): ReactElement {
  const { hit, impact } = collision;
  const footer = (
    <>
      <CopyRoll text={collisionNotes(collision).join(' ')} />
      <Button variant="primary" ref={takeFocus} aria-description={verdictOf(hit)} onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog open onOpenChange={onClose} title={TITLE} footer={footer}>
      <div className="space-y-2">
        <Result aimed={hit} isOneOfSeveral={!!impact} />
        {impact && <Result aimed={impact} isOneOfSeveral />}
      </div>
    </Dialog>
  );
}

export function RamDialog({ onClose, ...props }: BridgeProps & { onClose: () => void }): ReactElement {
  const { ship, scene } = props;
  const top = Math.max(1, topMovement(ship));
  const [chosen, choose] = useState(() => likelyFoe(props));
  const [wanted, setWanted] = useState(top);
  const [draft, setDraft] = useState<Draft>({});
  const [made, setMade] = useState<Collision>();
  const ownDice = useOwnDice();
  const end = useRef<HTMLDivElement>(null);
  if (made) return <Rammed collision={made} onClose={onClose} />;

  const foes = foeShips(props, chosen);
  const target = foes.find(({ id }) => id === chosen);
  const movement = Math.min(wanted, top);
  const figures = draft.figures ?? foeOf(ship.vitals, chosen ?? '')?.figures ?? {};
  const typed = ownDice[0] ? draft : {};
  const edit = (part: Draft): void => setDraft({ ...draft, ...part });

  /** With `rolling`, the dice that were not typed are rolled. */
  function ramAt({ id, fighter, states = [] }: Target, rolling?: Dice): Ram {
    const bare = { target: id, typedDefender: fighter ? undefined : figures, movement, situation: {} };
    const known = [...states, ...[picksFor(ship.vitals, id)['defender-states'] ?? []].flat().map(String)];
    const picks = { 'defender-states': known, ...draft.picks };
    const set = { ...bare, situation: situationWith(collisionOf(ship, bare, fighter).hit.attack, picks) };
    const rolled = diceOf(collisionOf(ship, set, fighter).hit, typed.dice ?? {}, rolling);
    const ram = { ...set, dice: rolled, ownChecks: typed.ownChecks };
    const impact = rolling && collisionOf(ship, ram, fighter).impact;
    return impact ? { ...ram, ownChecks: rollChecks(impact.attack, { checks: ram.ownChecks }, rolling) } : ram;
  }

  const { hit, impact } = target ? collisionOf(ship, ramAt(target), target.fighter) : ({} as Partial<Collision>);
  const lock = ramLock(ship) ?? (target ? whyNoContact(ship, target.fighter, target.id) : GONE);
  const isReady = !!hit && !hit.isBlind && !lock;
  const checks = isReady ? unrolled(impact ? [hit, impact] : [hit]) : [];
  const isWhole = isReady && !!hit.outcome && checks.length === 0;

  function roll(): void {
    const ram = ramAt(target!, dice);
    if (scene) scene.ship.act(flyingScene.ram(scene.ship.entry.id, ram));
    else ship.send(flyingCommands.ram(ram));
    // Dice that were all typed have shown their result already.
    if (isWhole) onClose();
    else setMade(collisionOf(ship, ram, target!.fighter));
  }

  const footer = (
    <RollBar
      standing={
        hit && (
          <Standing
            ability={{ ...attackAbility(hit.attack), name: 'Piloting' }}
            usual={ship.sheet.ship!.skills.piloting}
          >
            {!hit.isBlind && <Odds aimed={hit} />}
          </Standing>
        )
      }
      preview={isReady ? verdictOf(hit) : undefined}
      checks={checks}
      onShowChecks={() => end.current?.scrollIntoView({ block: 'end' })}
      ownDice={ownDice}
      verb={isWhole ? 'Apply' : undefined}
      disabled={!isReady}
      onRoll={roll}
    >
      {hit && <DiceFields aimed={hit} typed={draft.dice ?? {}} onChange={(next) => edit({ dice: next })} />}
    </RollBar>
  );
  const side = { typed: figures, onChange: (next: TypedDefender) => edit({ figures: next }) };
  const description = 'A hit harms both ships alike, each through its own armour and shield. A miss harms neither.';
  return (
    <Dialog open onOpenChange={onClose} title={TITLE} description={description} size="lg" footer={footer}>
      <div ref={end} className="scroll-mb-5 space-y-3">
        <FoeChips
          label="Target"
          {...{ foes, chosen }}
          onChoose={(id) => {
            choose(id);
            if (id !== chosen) setDraft({});
          }}
        />
        {lock && (
          <Notice tone="error" compact role="alert">
            {lock}
          </Notice>
        )}
        {!scene && (
          <div className="grid grid-cols-3 items-start gap-2">
            <FigureField {...side} id="defence" label="Their defence" placeholder="Needed" allowNegative />
            <FigureField {...side} id="armour" label="Their AT" />
            <FigureField {...side} id="life-points" label="Their life" allowNegative />
          </div>
        )}
        <div className="flex flex-wrap items-end gap-x-5 gap-y-2">
          <div>
            <p aria-hidden className="mb-1 text-xs font-medium text-muted">
              Movement, up to {top}
            </p>
            <Stepper label="Movement" typedMin={1} typedMax={top} value={movement} onChange={setWanted} />
          </div>
          <p role="status" className="text-xs text-muted">
            <b className="block font-display text-2xl/7 font-semibold text-ink">
              {formatNumber(ramDamage(ship, movement).total)}
            </b>{' '}
            base damage to both ships
          </p>
          {hit && !hit.isBlind && (
            <p className="text-xs text-muted">
              <b className="block font-display text-2xl/7 font-semibold text-bad">
                {formatNumber(Math.round(expectedImpact(ship, hit.attack)))}
              </b>{' '}
              expected damage to your own
            </p>
          )}
        </div>
        {hit && !hit.isBlind && (
          <Choices
            attack={hit.attack}
            groups={choicesFor(hit.attack).filter((group) => group.side === 'defence' && group.id !== 'exceptions')}
            isMain={() => false}
            typed={['attackModifier', 'defenceModifier']}
            onChange={(change) => edit({ picks: { ...draft.picks, ...picksChanged(hit.attack, change) } })}
          />
        )}
        {isReady && (
          <Result
            aimed={hit}
            isOneOfSeveral
            onChecks={(rolled) => edit({ dice: { ...draft.dice, checks: rolled } })}
            onFigures={scene ? undefined : side.onChange}
          />
        )}
        {isReady && impact && <Result aimed={impact} isOneOfSeveral onChecks={(ownChecks) => edit({ ownChecks })} />}
      </div>
    </Dialog>
  );
}
