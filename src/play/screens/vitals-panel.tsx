import type { ReactElement } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { lifeState, stabiliserOf } from '#play/life.ts';
import { cellsOf } from '#play/power.ts';
import { moduleShield } from '#play/shield.ts';
import { fatigueLeft, lifeLeft, tiredness } from '#play/standing.ts';
import { formatNumber } from '#core/rules/format.ts';
import type { LiveFighter } from '#play/live-fighter.ts';
import { OutOfAction } from './out-of-action.tsx';
import { penaltyText } from '#play/condition-text.ts';
import { Pool } from './pool.tsx';
import { ShieldPool } from './shield-pool.tsx';
import { play } from '#play/fighter-commands.ts';

/** Life, shield and fatigue. `of` says whose, beside others'. */
export function VitalsPanel({ fighter, of }: { fighter: LiveFighter; of?: string }): ReactElement {
  const { rules, sheet, vitals, send } = fighter;
  const { 'life-points': life, 'death-threshold': death, fatigue } = sheet.values;
  const state = lifeState(fighter);
  const stabiliser = stabiliserOf(fighter);
  const [tired] = tiredness(fighter);
  const raised = moduleShield(fighter);
  return (
    <div className="space-y-2.5">
      <Pool
        name="Life"
        of={of}
        tone="good"
        left={lifeLeft(fighter)}
        total={life.total}
        least={life.total - LIMITS.number}
        onChange={(move, note) => send(play.life(move), note)}
      >
        <b role="status" className="font-semibold text-bad">
          {state === 'dying' && `Dying: a Physical resistance of ${rules.tables.stabilising.target} stabilises. `}
          {state === 'stable' && `Stabilised${stabiliser ? ` by ${stabiliser}` : ''}: down until back at 0. `}
          {state === 'dead' && (sheet.isMachine ? 'Destroyed. ' : 'Dead. ')}
        </b>
        {!sheet.isMachine && `Death comes at ${formatNumber(death.total)}.`}
      </Pool>
      {state === 'alive' && <OutOfAction fighter={fighter} />}
      {raised && (
        <p className="rounded-lg bg-accent-soft px-2.5 py-1.5 text-xs">
          <b className="font-semibold">{raised.source.label} is up.</b> It defends at {formatNumber(raised.defence)},
          and takes the next {formatNumber(raised.left)} damage{sheet.shield && ' in place of your other shield'}.
        </p>
      )}
      <ShieldPool
        of={of}
        note={sheet.deployed && 'It takes a hit first. Its owner’s card says when it refills.'}
        shield={sheet.shield}
        damage={vitals}
        isPowered={cellsOf(fighter).isPowered}
        onChange={(move, note) => send(play.shield(move), note)}
      />
      {!sheet.isMachine && (
        <Pool
          name="Fatigue"
          tone="violet"
          left={fatigueLeft(fighter)}
          total={fatigue.total}
          onChange={(move, note) => send(play.fatigue(move), note)}
        >
          {tired && <b className="font-semibold text-bad">{penaltyText(fighter, tired)}</b>}
        </Pool>
      )}
    </div>
  );
}
