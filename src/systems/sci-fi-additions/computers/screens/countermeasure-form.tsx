import { type ReactElement, useState } from 'react';
import { LIMITS } from '#core/character/limits.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Notice } from '#ui/notice.tsx';
import { NumberField } from '#ui/number-field.tsx';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';
import {
  commandName,
  computersOf,
  remarksOn,
  resetBan,
  triggerBan,
  withEffect,
  workingOf,
} from '#systems/sci-fi-additions/computers/design.ts';
import type { Countermeasure, System } from '#systems/sci-fi-additions/computers/schema.ts';
import { withId } from '#core/rules/lookups.ts';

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
  const chosen = withId(terms, value);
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

export function CountermeasureForm({ system, design, set }: FormProps): ReactElement {
  const rules = useRules();
  const { effects, triggers, resets } = computersOf(rules);
  const effect = withId(effects, design.effect);
  const working = workingOf(rules, design);
  // An effect may force its own trigger and reset. These are the ones to go back to after a look at it.
  const [wanted, setWanted] = useState<Partial<Countermeasure>>({});
  function chooseEffect(id: string): void {
    const { trigger, reset } = { ...design, ...wanted };
    setWanted({ trigger, reset });
    set(withEffect(rules, withId(effects, id)!, { ...design, trigger, reset }));
  }
  function choose(terms: Partial<Countermeasure>): void {
    setWanted({ ...wanted, ...terms });
    set(terms);
  }
  const text = (key: 'name' | 'when' | 'receiver', label: string, placeholder: string, hint: string): ReactElement => (
    <TextField
      {...{ label, placeholder, hint }}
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
          <TermSelect label="Effect" terms={effects} value={design.effect} onChange={chooseEffect} />
          {text('name', 'Your name for it', 'Optional', 'Players see it once they find the countermeasure.')}
          {working?.isSilent && text('receiver', 'Who it signals', 'The night guard', 'Never shown to a player.')}
        </div>
        <div>
          <TermSelect
            label="Trigger"
            terms={triggers}
            value={design.trigger}
            banOn={(id) => effect && triggerBan(effect, id)}
            onChange={(trigger) => choose({ trigger })}
          />
          {working?.trigger.id === 'command' && (
            <Select
              label="Set off by"
              placeholder="Choose a command"
              hint="Players see its name after Analyze."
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
            onChange={(reset) => choose({ reset })}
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
              {!working.timer &&
                text('when', 'Or else when', 'when the room is clear', 'Players see it after Analyze.')}
            </>
          )}
        </div>
      </div>
      <div className="flex flex-wrap gap-x-5">
        {effect?.silent && toggle('silent', 'Silent')}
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
