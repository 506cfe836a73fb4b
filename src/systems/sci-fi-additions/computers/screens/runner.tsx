import { SkipForward, Undo2, Unplug } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo, useRef, useState } from 'react';
import { Citation } from '#sheet/screens/citation.tsx';
import type { Fighter } from '#play/standing.ts';
import { counted, oneLine } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { REPEATS } from '#ui/ignore-double-clicks.ts';
import { Notice } from '#ui/notice.tsx';
import { Switch } from '#ui/switch.tsx';
import { toast } from '#ui/toast.tsx';
import { useKeptFocus } from '#ui/use-kept-focus.ts';
import { gameOf } from '#systems/sci-fi-additions/bridge.ts';
import { nextCheck } from '#systems/sci-fi-additions/computers/run/checks.ts';
import { gmMovesOf, inUnits, type Move, movesOf } from '#systems/sci-fi-additions/computers/run/moves.ts';
import { mostSteps, replay, type RunEdit } from '#systems/sci-fi-additions/computers/run/replay.ts';
import { viewOf } from '#systems/sci-fi-additions/computers/run/view.ts';
import type { Run, Step } from '#systems/sci-fi-additions/computers/schema.ts';
import { Fold } from '#play/screens/attack/fold.tsx';
import { Block, BYPASSES, Entries, Findings } from './findings.tsx';
import { CheckText, MoveButton, type Table } from './move-button.tsx';
import { MoveDialog } from './move-dialog.tsx';

const HURT = 'That step hurt you. The sheet’s own Undo takes back both it and the harm.';

interface RunnerProps {
  run: Run;
  /** For a run with a character's skills. */
  fighter?: Fighter;
  onEdit: (edit: RunEdit) => void;
  onEnd: () => void;
  /** A step that hurt the hacker cannot then be taken back here. */
  isHarmReal?: boolean;
}

function Reading({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label={name} className="rounded-lg bg-raised px-3 py-2">
      <p className="eyebrow">{name}</p>
      <p className="font-display text-lg font-semibold">{children}</p>
    </div>
  );
}

function Moves({ table, moves }: { table: Table; moves: Move[] }): ReactElement {
  return (
    <div className="grid gap-2">
      {moves.map((move) => (
        <MoveButton key={`${move.do} ${move.on}`} table={table} move={move} />
      ))}
    </div>
  );
}

export function Runner({ run, fighter, onEdit, onEnd, isHarmReal }: RunnerProps): ReactElement {
  const rules = useRules();
  // Not stored, so that a reload never shows a player everything.
  const [isGm, setGm] = useState(false);
  const [rolling, setRolling] = useState<{ move: Move; step: number }>();
  const scene = useMemo(() => replay(rules, run), [rules, run]);
  const keptFocus = useKeptFocus(run);
  const latest = useRef<HTMLDivElement>(null);
  const [view, moves, roller] = [viewOf(scene, isGm), movesOf(scene), { fighter, inCombat: run.inCombat }];

  const limit = `A run on this system has at most ${counted(mostSteps(scene), 'step')}.`;
  const unplayed = (run.steps?.length ?? 0) - scene.step;

  function take(step: Step): void {
    setRolling(undefined);
    if (scene.step >= mostSteps(scene)) return toast(`${limit} End it, and start another.`);
    onEdit({ kind: 'take', step });
    latest.current?.scrollIntoView({ block: 'nearest' });
  }
  const isFinal = isHarmReal && scene.hurtAt === scene.step;
  const undo = (): void => (isFinal ? toast(HURT) : onEdit({ kind: 'take-back', most: mostSteps(scene) }));
  const onMove = (move: Move): void =>
    nextCheck(scene, move, []) ? setRolling({ move, step: scene.step }) : take({ do: move.do, on: move.on });
  const table = { scene, roller, isGm, onMove };
  const endTurn = moves.find((move) => move.do === 'end-turn');
  const gate = moves.flatMap(({ checks }) => checks).find(({ kind }) => kind === 'lockout');
  const news = view.journal.filter(({ step }) => step === view.journal.at(-1)?.step);

  return (
    <div className="@container space-y-3" {...keptFocus}>
      {unplayed > 0 && (
        <Notice compact tone="todo">
          {limit} It is shown without the last {counted(unplayed, 'step')} that it was saved with, which Take back would
          drop too.
        </Notice>
      )}
      <div className="grid grid-cols-2 gap-2 @xl:grid-cols-4">
        <Reading name="Round">{scene.round}</Reading>
        <Reading name="Left this turn">
          {scene.left} of {inUnits(scene, scene.perTurn)}
        </Reading>
        <Reading name="Security">{view.level === undefined ? 'Unknown' : `Level ${view.level}`}</Reading>
        <Reading name="Access">{view.access}</Reading>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        <Button
          variant={scene.left === 0 ? 'primary' : 'outline'}
          disabled={!endTurn}
          onClick={() => endTurn && onMove(endTurn)}
        >
          <SkipForward /> End turn
        </Button>
        <Button className="mr-auto" aria-disabled={scene.step === 0} onClick={undo} {...REPEATS}>
          <Undo2 /> Take back
        </Button>
        <div className="flex flex-wrap gap-x-4">
          {fighter && (
            <Switch
              label="In combat"
              checked={Boolean(run.inCombat)}
              onChange={(inCombat) => onEdit({ kind: 'set-combat', inCombat })}
            />
          )}
          <Switch label="GM’s view" checked={isGm} onChange={setGm} />
        </div>
      </div>
      <div
        ref={latest}
        role="status"
        aria-label="What happened"
        className="flex min-h-15 scroll-my-20 flex-col justify-center rounded-lg border-l-2 border-accent bg-page px-3 py-2"
      >
        <Entries entries={news} />
        {news.length === 0 && (
          <p className="text-muted">
            {oneLine(run.hacker.name ?? 'The hacker')} is at the access point. The usual order is Analyze, Bypass,
            Access, then Command or Search.
          </p>
        )}
      </div>
      {gate && (
        <Notice tone="todo">
          Locked out: each action starts with <CheckText table={table} check={gate} />. <Citation ruling="S17" />
        </Notice>
      )}
      <div className="grid items-start gap-4 *:min-w-0 *:space-y-4 @3xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]">
        <div>
          <Block title="Actions">
            <Moves table={table} moves={moves.filter((move) => move !== endTurn && !BYPASSES[move.do])} />
          </Block>
          {isGm && (
            <Block title="For the GM">
              {run.system.notes && <p className="wrap-break-word whitespace-pre-line">{run.system.notes}</p>}
              <Moves table={table} moves={gmMovesOf(scene)} />
            </Block>
          )}
        </div>
        <div>
          <Findings table={table} view={view} moves={moves} />
          {view.journal.length > 0 && (
            <Fold title="The run so far">
              <div className="space-y-1 text-[0.8125rem]">
                <Entries entries={view.journal} />
              </div>
            </Fold>
          )}
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t pt-3">
        <p className="flex-1 basis-64 text-xs text-muted">
          Action points (AP) and targets are from {gameOf(rules)}. Actions and difficulties are Beyond Science’s, by our
          house rule. The odds are for {fighter ? 'a d100' : '2d6'}. <Citation rulings={['S16', 'S23', 'S25', 'S30']} />
        </p>
        <Button size="sm" onClick={onEnd}>
          <Unplug /> End the run
        </Button>
      </div>
      {rolling?.step === scene.step && (
        <MoveDialog table={table} move={rolling.move} onStep={take} onClose={() => setRolling(undefined)} />
      )}
    </div>
  );
}
