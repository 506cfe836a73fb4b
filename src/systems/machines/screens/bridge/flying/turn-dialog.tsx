import { type ReactElement, useState } from 'react';
import { formatNumber } from '#core/rules/format.ts';
import { dice } from '#documents/dice.ts';
import { worked } from '#play/attack/attack.ts';
import { foeOf } from '#play/attack/memory.ts';
import type { Typed } from '#play/roll.ts';
import { Chip, ChipRow } from '#play/screens/attack/chip.tsx';
import { Fold, Working } from '#play/screens/attack/fold.tsx';
import { percentage, Stat } from '#play/screens/attack/odds.tsx';
import { takeFocus } from '#play/screens/attack/result.tsx';
import { RollBar, Standing, useOwnDice } from '#play/screens/attack/roll-bar.tsx';
import { MOST_TYPED } from '#play/screens/attack/typed-fields.tsx';
import { CopyRoll } from '#play/screens/copy-roll.tsx';
import { CheckFields } from '#play/screens/dice-entry.tsx';
import { flyingCommands, flyingScene } from '#systems/machines/play/flying/commands.ts';
import { turnLock } from '#systems/machines/play/flying/locks.ts';
import {
  chanceOf,
  checksOf,
  dogfightOdds,
  resolveTurn,
  type Turn,
  type TurnResult,
} from '#systems/machines/play/flying/turn.ts';
import type { BridgeProps } from '#systems/machines/screens/bridge/props.ts';
import { Button } from '#ui/button.tsx';
import { classes } from '#ui/classes.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { FoeChips, foeShips, GONE, likelyFoe } from './foes.tsx';

const TITLE = 'Vectored thrust';

interface Made {
  result: TurnResult;
  /** The ship's, and the foe's. */
  names: [string, string?];
}

function Turned({ result, names, onClose }: Made & { onClose: () => void }): ReactElement {
  const { own, theirs, isMade, surprise, verdict, text } = result;
  const sums = [own, theirs].flatMap((one, index) => (one ? worked(names[index]!, one.lines) : []));
  const footer = (
    <>
      <CopyRoll fighter={{ name: names[0] }} text={text} />
      <Button variant="primary" ref={takeFocus} aria-description={verdict} onClick={onClose}>
        Done
      </Button>
    </>
  );
  const tone = isMade && surprise?.of !== 'ship' ? 'text-good' : 'text-bad';
  return (
    <Dialog open onOpenChange={onClose} title={TITLE} footer={footer}>
      <section aria-label="Result" className="animate-rise rounded-xl bg-raised px-3 pt-2.5">
        <p className={classes('text-center font-display text-lg font-semibold', tone)}>{verdict}</p>
        <dl className="flex gap-3 py-3 text-center *:min-w-0 *:flex-1">
          {sums.map(({ name, total }, index) => (
            <div key={index}>
              <dt className="eyebrow truncate">{name}</dt>
              <dd className="font-display text-5xl/13 font-semibold">{formatNumber(total)}</dd>
            </div>
          ))}
        </dl>
        <Fold title="How it adds up">
          <Working sums={sums} />
        </Fold>
      </section>
    </Dialog>
  );
}

export function TurnDialog({ onClose, ...props }: BridgeProps & { onClose: () => void }): ReactElement {
  const { ship, scene } = props;
  const { turns, surprisedFrom } = ship.rules.starships;
  const [{ degrees, target }, setRow] = useState(turns[0]!);
  const [chosen, choose] = useState(() => (scene ? likelyFoe(props) : undefined));
  const [pilotings, setPilotings] = useState<Record<string, number | undefined>>({});
  const [modifier, setModifier] = useState<number>();
  const [own, setOwn] = useState<Typed>([]);
  const [theirs, setTheirs] = useState<Typed>([]);
  const [made, setMade] = useState<Made>();
  const ownDice = useOwnDice();
  if (made) return <Turned {...made} onClose={onClose} />;

  const foes = foeShips(props, chosen);
  const foe = foes.find(({ id }) => id === chosen);
  const piloting = foe && (foe.id in pilotings ? pilotings[foe.id] : foeOf(ship.vitals, foe.id)?.figures?.piloting);

  /** With `isRolled`, the dice that were not typed are rolled. */
  function turnOf(isRolled?: boolean): Turn {
    const faces = (typed: Typed): Typed => {
      const [first, second] = ownDice[0] ? typed : [];
      return isRolled ? [first ?? dice(100), second ?? dice(100)] : [first, second];
    };
    return { degrees, modifier, dice: faces(own), foe: foe && { id: foe.id, piloting, dice: faces(theirs) } };
  }

  const checks = checksOf(ship, turnOf(), foe?.fighter);
  const lock = turnLock(ship) ?? (chosen !== undefined && !foe && GONE);
  const typed = lock ? undefined : resolveTurn(ship, turnOf(), foe?.fighter);
  const odds = checks.theirs && dogfightOdds(ship, checks.own, checks.theirs, target);

  function roll(): void {
    const turn = turnOf(!typed);
    if (scene && foe) scene.ship.act(flyingScene.dogfight(scene.ship.entry.id, turn));
    else ship.send(flyingCommands.turn(turn));
    if (typed) onClose();
    else setMade({ result: resolveTurn(ship, turn, foe?.fighter)!, names: [ship.name, foe?.name] });
  }

  const footer = (
    <RollBar
      standing={
        <Standing ability={worked('Piloting', checks.own.lines)} usual={worked('', checks.own.lines.slice(0, 1))}>
          <dl className="flex gap-x-3">
            <Stat label="Turns" figure={percentage(chanceOf(checks.own, target))} />
            {odds && <Stat label="Surprises them" figure={percentage(odds[0])} />}
            {odds && <Stat label="Is surprised" figure={percentage(odds[1])} />}
          </dl>
        </Standing>
      }
      preview={typed?.verdict}
      ownDice={ownDice}
      verb={typed && 'Apply'}
      disabled={!!lock || (foe && !checks.theirs)}
      onRoll={roll}
    >
      <div className="flex flex-wrap items-end gap-2">
        <CheckFields name="Piloting" roll={checks.own.roll} value={own} onChange={setOwn} />
        {checks.theirs && <CheckFields name="Their" roll={checks.theirs.roll} value={theirs} onChange={setTheirs} />}
      </div>
    </RollBar>
  );
  const description = `A sharp turn. In a dogfight both pilots roll, and one who loses by ${surprisedFrom} or more is surprised by the other.`;
  return (
    <Dialog open onOpenChange={onClose} title={TITLE} description={description} size="lg" footer={footer}>
      <div className="space-y-3">
        <ChipRow label="Turn" isWide>
          {turns.map((row) => (
            <Chip
              key={row.degrees}
              isOn={row.degrees === degrees}
              note={`Needs ${row.target}`}
              className="basis-1/5 px-0.5!"
              onClick={() => setRow(row)}
            >
              {row.degrees}° · {percentage(chanceOf(checks.own, row.target))}
            </Chip>
          ))}
        </ChipRow>
        <FoeChips
          label="Dogfight with"
          foes={foes.map((one) => {
            const theirCheck = checksOf(ship, {}, one.fighter).theirs;
            return { ...one, note: theirCheck && `Piloting ${formatNumber(theirCheck.total)}` };
          })}
          chosen={chosen}
          onChoose={choose}
        >
          <Chip isOn={chosen === undefined} onClick={() => choose(undefined)}>
            Nobody
          </Chip>
        </FoeChips>
        {lock && (
          <Notice tone="error" compact role="alert">
            {lock}
          </Notice>
        )}
        <div className="grid grid-cols-2 gap-2">
          {foe && !scene && (
            <NumberField
              label="Their Piloting"
              placeholder="Needed"
              allowNegative
              max={MOST_TYPED}
              value={piloting}
              onChange={(figure) => setPilotings({ ...pilotings, [foe.id]: figure })}
            />
          )}
          <NumberField label="Modifier" allowNegative max={MOST_TYPED} value={modifier} onChange={setModifier} />
        </div>
      </div>
    </Dialog>
  );
}
