import { type ReactElement, useId, useState } from 'react';
import { BRIDGED } from '#core/blocks.ts';
import { signed } from '#core/rules/format.ts';
import type { Steps } from '#play/procedure.ts';
import { Explained } from '#sheet/screens/explained.tsx';
import { ownGameOf } from '#systems/bridge/figures.ts';
import { type Attempt, type Game, type Test, testsOf } from '#systems/technomancy/techniques/checks.ts';
import type { Rolled } from '#systems/technomancy/techniques/tasks.ts';
import { Notice } from '#ui/notice.tsx';
import { DrainField, Roll, type RollProps } from './in-play.tsx';

interface CheckPanelProps extends Omit<RollProps, 'procedure'> {
  attempt: Attempt;
  steps: (test: Test) => Steps<Rolled>;
}

/** One check in both games, with its odds, to be rolled in either. */
export function CheckPanel({ name, attempt, steps, isUse = true, ...props }: CheckPanelProps): ReactElement {
  const [chosen, setChosen] = useState<Game>('bridged');
  const group = useId();
  const tests = testsOf(props.fighter, attempt);
  const labels = { own: ownGameOf(props.fighter.rules, 'technomancy'), bridged: BRIDGED };
  return (
    <>
      <div role="radiogroup" aria-label="Roll it in" className="grid grid-cols-2 gap-1.5">
        {Object.values(tests).map(({ game, bonus, target, odds }) => (
          <div
            key={game}
            className="flex flex-col rounded-lg border border-line-strong/60 px-2 pb-1.5 has-checked:border-accent has-checked:bg-accent-soft"
          >
            <label className="flex min-h-10 flex-1 cursor-pointer items-center gap-1.5 text-xs leading-tight font-medium">
              <input
                type="radio"
                name={group}
                className="size-4 shrink-0 accent-accent"
                checked={chosen === game}
                onChange={() => setChosen(game)}
              />
              {labels[game]}
            </label>
            <p className="text-xs text-muted">
              <b className="font-display text-xl font-semibold text-ink">{odds}</b> to pass
            </p>
            <p className="text-xs">
              {game === 'own' ? 'd20' : 'd100'}{' '}
              <Explained value={bonus} of={name} label={`${name}, ${bonus.name}: ${signed(bonus.total)}`}>
                <b className="font-semibold">{signed(bonus.total)}</b>
              </Explained>{' '}
              vs{' '}
              <b className="font-semibold">
                {game === 'own' ? `DC ${target.total}` : <Explained value={target} of={name} />}
              </b>
            </p>
          </div>
        ))}
      </div>
      {tests[chosen].isUnusable && (
        <Notice tone="hint" compact>
          {tests[chosen].bonus.name} cannot be used untrained. Buy a point in it, or ask your GM.
        </Notice>
      )}
      <Roll key={`${name} ${chosen}`} {...props} name={name} isUse={isUse} procedure={() => steps(tests[chosen])} />
      <DrainField {...props} />
    </>
  );
}
