import type { ReactElement } from 'react';
import { newUid } from '#core/character/uids.ts';
import { Citation } from '#sheet/screens/citation.tsx';
import { useRules } from '#documents/screens/use-rules.ts';
import { Button } from '#ui/button.tsx';
import { Icon } from '#ui/icon.tsx';
import { useKeptFocus } from '#ui/use-kept-focus.ts';
import { computersOf, withEffect, workingOf } from '#systems/sci-fi-additions/computers/design.ts';
import { addPart, changePart } from '#systems/sci-fi-additions/computers/parts.ts';
import { type Countermeasure, MOST, type System } from '#systems/sci-fi-additions/computers/schema.ts';
import { CountermeasureForm } from './countermeasure-form.tsx';
import { type Change, RemoveButton } from './part-list.tsx';

interface ListProps {
  system: System;
  designs?: Countermeasure[];
  change: Change<Countermeasure[]>;
  depth?: number;
}

export function Countermeasures({ system, designs = [], change, depth = 1 }: ListProps): ReactElement {
  const rules = useRules();
  const keptFocus = useKeptFocus(designs.length);
  const add = (design: Countermeasure): boolean => change((all) => addPart(all, design));
  return (
    <div className="@container space-y-3" {...keptFocus}>
      {designs.map((design, index) => {
        const { name = 'Unknown countermeasure', effect } = workingOf(rules, design) ?? {};
        const edit: Change<Countermeasure> = (recipe) => change((all) => changePart(all, design, recipe));
        return (
          <div key={design.id} role="group" aria-label={name} className="space-y-2.5 rounded-xl border p-2.5 sm:p-3">
            <div className="flex items-start gap-2.5">
              {effect && <Icon name={effect.icon} className="size-8 text-accent" />}
              <div className="min-w-0 flex-1 wrap-break-word">
                <b className="mr-1 font-display text-base font-semibold">{name}</b>{' '}
                <Citation rulings={effect?.rulings} />
                <p className="text-[0.8125rem] text-muted">{effect?.summary}</p>
              </div>
              <RemoveButton name={name} item={design} index={index} change={change} />
            </div>
            <CountermeasureForm
              system={system}
              design={design}
              set={(changes) => edit((draft) => Object.assign(draft, changes))}
            />
            {effect?.does === 'add-layer' && (
              <div role="group" aria-label="Its layer" className="space-y-2 border-l-2 border-violet/60 pl-2 sm:pl-3">
                <p className="eyebrow text-violet">Its layer’s countermeasures</p>
                {depth < MOST.layers ? (
                  <Countermeasures
                    system={system}
                    designs={design.layer}
                    depth={depth + 1}
                    change={(recipe) => edit((draft) => recipe((draft.layer ??= [])))}
                  />
                ) : (
                  <p className="text-xs text-muted">A layer this deep can have none of its own.</p>
                )}
              </div>
            )}
          </div>
        );
      })}
      {designs.length < MOST.countermeasures ? (
        <div className="flex flex-wrap items-center gap-1.5">
          <span className="mr-1 text-xs font-medium text-muted">{depth > 1 ? 'Add to the layer' : 'Add'}</span>
          {computersOf(rules).effects.map((effect) => (
            <Button
              key={effect.id}
              size="sm"
              aria-label={`Add ${effect.name}${depth > 1 ? ' to the layer' : ''}`}
              onClick={() => add({ id: newUid(), ...withEffect(rules, effect) })}
            >
              <Icon name={effect.icon} /> {effect.name}
            </Button>
          ))}
        </div>
      ) : (
        <p className="text-xs text-muted">A layer holds {MOST.countermeasures} countermeasures at most.</p>
      )}
    </div>
  );
}
