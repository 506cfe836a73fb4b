import type { ReactElement } from 'react';
import { LIMITS } from '../../../../character/limits.ts';
import { Citation } from '../../../../components/citation.tsx';
import { useRules } from '../../../../store/use-rules.ts';
import { Button } from '../../../../ui/button.tsx';
import { Icon } from '../../../../ui/icon.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { NumberField } from '../../../../ui/number-field.tsx';
import { Select } from '../../../../ui/select.tsx';
import { Switch } from '../../../../ui/switch.tsx';
import { TextField } from '../../../../ui/text-field.tsx';
import { useKeptFocus } from '../../../../ui/use-kept-focus.ts';
import { commandName, computersOf, remarksOn, resetBan, triggerBan, withEffect, workingOf } from '../design.ts';
import { type Countermeasure, MOST, type System } from '../schema.ts';
import { type Change, RemoveButton } from './part-list.tsx';

interface FormProps {
  system: System;
  design: Countermeasure;
  set: (changes: Partial<Countermeasure>) => void;
}

interface TermProps {
  label: string;
  terms: { id: string; name: string; summary: string }[];
  value: string;
  banOn?: (id: string) => string | undefined;
  onChange: (id: string) => void;
}

/** What is forbidden cannot be chosen, and the hint says why. */
function TermSelect({ label, terms, value, banOn, onChange }: TermProps): ReactElement {
  const chosen = terms.find(({ id }) => id === value);
  const bans = new Set(terms.map(({ id }) => banOn?.(id)));
  return (
    <Select
      label={label}
      value={chosen?.id ?? ''}
      placeholder={chosen ? undefined : 'Choose'}
      options={terms.map(({ id, name }) => ({ value: id, label: name, disabled: Boolean(banOn?.(id)) }))}
      hint={banOn && [chosen?.summary, ...bans].filter(Boolean).join(' ')}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function Form({ system, design, set }: FormProps): ReactElement {
  const rules = useRules();
  const { effects, triggers, resets } = computersOf(rules);
  const effect = effects.find(({ id }) => id === design.effect);
  const working = workingOf(rules, design);
  const text = (key: 'name' | 'when' | 'receiver', label: string, placeholder: string): ReactElement => (
    <TextField
      {...{ label, placeholder }}
      maxLength={LIMITS.lineLength}
      value={design[key] ?? ''}
      onChange={({ target }) => set({ [key]: target.value })}
    />
  );
  const toggle = (key: 'obvious' | 'silent' | 'running', label: string): ReactElement => (
    <Switch label={label} checked={Boolean(design[key])} onChange={(isOn) => set({ [key]: isOn })} />
  );
  return (
    <>
      <div className="grid gap-3 *:min-w-0 *:space-y-2.5 @xl:grid-cols-3">
        <div>
          <TermSelect
            label="Effect"
            terms={effects}
            value={design.effect}
            onChange={(next) =>
              set(
                withEffect(
                  rules,
                  effects.find(({ id }) => id === next)!,
                  design,
                ),
              )
            }
          />
          {text('name', 'Your name for it', 'Optional')}
          {working?.isSilent && text('receiver', 'Who it signals', 'Never shown to a player')}
        </div>
        <div>
          <TermSelect
            label="Trigger"
            terms={triggers}
            value={design.trigger}
            banOn={(id) => effect && triggerBan(effect, id)}
            onChange={(trigger) => set({ trigger })}
          />
          {working?.trigger.id === 'command' && (
            <Select
              label="Set off by"
              placeholder="Choose a command"
              value={system.commands?.find(({ id }) => id === design.command)?.id ?? ''}
              options={(system.commands ?? []).map((one) => ({ value: one.id, label: commandName(one) }))}
              onChange={({ target }) => set({ command: target.value })}
            />
          )}
        </div>
        <div>
          <TermSelect
            label="Reset"
            terms={resets}
            value={design.reset}
            banOn={(id) => effect && resetBan(rules, effect, id)}
            onChange={(reset) => set({ reset })}
          />
          {working?.reset.id === 'automatic' && (
            <>
              <NumberField
                label="Timer, in rounds"
                placeholder="No timer"
                max={LIMITS.number}
                value={design.rounds}
                onChange={(rounds) => set({ rounds })}
              />
              {!working.timer && text('when', 'Or else when', 'when the room is clear')}
            </>
          )}
        </div>
      </div>
      <div className="flex flex-wrap gap-x-5">
        {effect?.firedSilently && toggle('silent', 'Silent')}
        {toggle('obvious', 'In plain sight')}
        {working?.reset.id === 'constant' && toggle('running', 'Already running')}
      </div>
      {remarksOn(rules, system, design).map(({ tone, text: remark }) => (
        <Notice key={remark} tone={tone} compact>
          {remark}
        </Notice>
      ))}
    </>
  );
}

interface ListProps {
  system: System;
  designs?: Countermeasure[];
  change: Change<Countermeasure[]>;
  depth?: number;
}

export function Countermeasures({ system, designs = [], change, depth = 1 }: ListProps): ReactElement {
  const rules = useRules();
  const keptFocus = useKeptFocus(designs.length);
  return (
    <div className="@container space-y-3" {...keptFocus}>
      {designs.map((design, index) => {
        const { name = 'Unknown countermeasure', effect } = workingOf(rules, design) ?? {};
        const edit: Change<Countermeasure> = (recipe) => change((all) => all[index] && recipe(all[index]));
        return (
          <div key={index} role="group" aria-label={name} className="space-y-2.5 rounded-xl border p-2.5 sm:p-3">
            <div className="flex items-start gap-2.5">
              {effect && <Icon name={effect.icon} className="size-8 text-accent" />}
              <div className="min-w-0 flex-1 wrap-break-word">
                <b className="mr-1 font-display text-base font-semibold">{name}</b>{' '}
                <Citation rulings={effect?.rulings} />
                <p className="text-[0.8125rem] text-muted">{effect?.summary}</p>
              </div>
              <RemoveButton name={name} item={design} index={index} change={change} />
            </div>
            <Form system={system} design={design} set={(changes) => edit((draft) => Object.assign(draft, changes))} />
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
              onClick={() => change((all) => all.push(withEffect(rules, effect)))}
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
