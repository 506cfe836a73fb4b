import { Copy, Play, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { LIMITS } from '#core/character/limits.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Segmented } from '#ui/segmented.tsx';
import { TextArea } from '#ui/text-area.tsx';
import { TextField } from '#ui/text-field.tsx';
import { Figures } from '#systems/sci-fi-additions/screens/parts.tsx';
import { computersOf, securityFigures, securityOf, systemName } from '#systems/sci-fi-additions/computers/design.ts';
import type { StoredSystem, System } from '#systems/sci-fi-additions/computers/schema.ts';
import { changeSystem, duplicateSystem } from '#systems/sci-fi-additions/computers/store.ts';
import { Commands, Files } from './contents.tsx';
import { Countermeasures } from './countermeasures.tsx';
import { designLink, DESK, runLink } from './links.ts';
import { type Change, Part } from './part-list.tsx';
import { deleteSystem } from './system-list.tsx';

const KINDS = [
  { value: 'system', label: 'System' },
  { value: 'network', label: 'Network' },
];

function Basics({ system, change }: { system: System; change: Change<System> }): ReactElement {
  const rules = useRules();
  const { level } = securityOf(rules, system.level);
  return (
    <section aria-label="Security" className="panel space-y-3 p-3 sm:p-4">
      <TextField
        label="Name"
        placeholder="Bank vault terminal"
        hint="Players see it, in a run and on play sheets in this browser."
        maxLength={LIMITS.lineLength}
        value={system.name}
        onChange={({ target }) => change((draft) => (draft.name = target.value))}
      />
      <div className="space-y-1.5">
        <Segmented
          label="Kind"
          className="w-full"
          options={KINDS}
          value={system.network ? 'network' : 'system'}
          onChange={(kind) => change((draft) => (draft.network = kind === 'network'))}
        />
        <p className="text-xs text-muted">
          {system.network ? 'Reached through any of its devices that is in range.' : 'Reached at one of its terminals.'}
        </p>
      </div>
      <div className="space-y-1.5">
        <p className="text-xs font-medium text-muted">
          Security level <Citation rulings={['S1', 'S15', 'S23']} />
        </p>
        <Segmented
          label="Security level"
          className="w-full"
          options={computersOf(rules).levels.map((_, value) => ({ value, label: value }))}
          value={system.level}
          onChange={(next) => change((draft) => (draft.level = next))}
        />
        {level !== system.level && (
          <Notice tone="error" compact>
            There is no level {system.level}, so it counts as {level}.
          </Notice>
        )}
      </div>
      <Figures of={`Level ${level}`} figures={securityFigures(rules, level)} />
      <TextArea
        label="Notes, for the GM only"
        rows={3}
        maxLength={LIMITS.textLength}
        value={system.notes ?? ''}
        onChange={({ target }) => change((draft) => (draft.notes = target.value))}
      />
    </section>
  );
}

export function Designer({ id, system }: { id: string; system: StoredSystem }): ReactElement {
  const [, navigate] = useLocation();
  const change: Change<System> = (recipe) => changeSystem(id, recipe);
  const name = systemName(system);
  function remove(): void {
    deleteSystem(id, name);
    navigate(DESK);
  }
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h1 className="mr-auto min-w-0 font-display text-2xl font-bold wrap-break-word max-sm:w-full sm:text-3xl">
          {name}
        </h1>
        <Button onClick={() => navigate(designLink(duplicateSystem(system) ?? id))}>
          <Copy /> Duplicate
        </Button>
        <Button onClick={remove}>
          <Trash2 /> Delete
        </Button>
        <Link href={runLink(id)} className={buttonClass({ variant: 'primary' })}>
          <Play /> {system.run ? 'Resume' : 'Break in'}
        </Link>
      </div>
      {system.run && <Notice tone="hint">A run is under way. What you change here counts from the next one.</Notice>}
      <div className="grid items-start gap-3 *:min-w-0 @4xl:grid-cols-[22rem_minmax(0,1fr)]">
        <Basics system={system} change={change} />
        <div className="space-y-3">
          <Part title="Countermeasures" about="Each is hidden until it is analysed, or gives itself away.">
            <Countermeasures
              system={system}
              designs={system.countermeasures}
              change={(recipe) => change((draft) => recipe((draft.countermeasures ??= [])))}
            />
          </Part>
          <Commands system={system} change={change} />
          <Files system={system} change={change} />
        </div>
      </div>
    </>
  );
}
