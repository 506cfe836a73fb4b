import { Plus, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { appendAt, toggleAt } from '#core/character/edits.ts';
import { LIMITS } from '#core/character/limits.ts';
import type { Path } from '#core/character/schema.ts';
import { placeOf } from '#ui/reveal.ts';
import { ModuleCardView } from '#sheet/screens/module-card.tsx';
import type { Tally } from '#core/engine/tally.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { edit } from '#documents/screens/open-character.ts';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';
import { TextField } from '#ui/text-field.tsx';
import { dataOf } from '#systems/technomancy/schema.ts';
import { readFigure } from '#systems/technomancy/devices/attributes.ts';
import type { Upgrade } from '#systems/technomancy/devices/schema.ts';
import { branchName } from '#systems/technomancy/devices/subjects.ts';
import { gainsOf, picksIn, type Tuning, tuningOf, upgradeLocks } from '#systems/technomancy/devices/upgrades.ts';
import { BESIDE_FIGURES, change } from './editing.ts';
import { useBuilder } from './use-builder.ts';

interface Props {
  upgrade: Upgrade;
  path: Path;
}

function Others({ upgrade, path }: Props): ReactElement[] {
  return (upgrade.others ?? []).map(({ name = '', figure = '' }, index) => {
    const at = [...path, 'others', index];
    const set = (key: string, text: string): void => change('Change an attribute', [...at, key], text, true);
    return (
      <div key={index} className="flex items-start gap-2">
        <TextField
          label="Attribute"
          className="flex-1"
          maxLength={LIMITS.lineLength}
          value={name}
          onChange={({ target }) => set('name', target.value)}
        />
        <TextField
          label="Its figure"
          className="w-28"
          placeholder="15 or 3d6"
          maxLength={LIMITS.lineLength}
          error={figure && readFigure(figure) === undefined ? 'A number, or dice.' : undefined}
          value={figure}
          onChange={({ target }) => set('figure', target.value)}
        />
        <IconButton
          className="mt-5.5"
          label={`Remove attribute ${index + 1}`}
          onClick={() => change('Remove an attribute', at, undefined)}
        >
          <X />
        </IconButton>
      </div>
    );
  });
}

function Picks({ upgrade, path, tuning: { rule, attributes } }: Props & { tuning: Tuning }): ReactElement {
  const { rules } = useBuilder();
  const isFull = rule.most !== undefined && picksIn(upgrade) >= rule.most;
  return (
    <>
      {rule.most && (
        <div role="group" aria-label="Attributes" className="text-sm">
          <p className="text-xs font-medium text-muted">
            Attributes: {picksIn(upgrade)} of {rule.most}
            {isFull && '. Drop one to choose another.'}
          </p>
          {attributes.map((attribute) => {
            const isOn = upgrade.attributes?.includes(attribute.id) ?? false;
            const gains = gainsOf(rules, rule, attribute).map(({ figure }) => figure.bridged?.text);
            const what = gains.length > 1 ? `${gains.length} figures rise` : (gains[0] ?? 'too low to gain');
            return (
              <Switch
                key={attribute.id}
                className="w-full"
                label={`${attribute.name}: ${what}`}
                checked={isOn}
                disabled={isFull && !isOn}
                onChange={() =>
                  edit(`Change what is upgraded`, (draft) => toggleAt(draft, [...path, 'attributes'], attribute.id))
                }
              />
            );
          })}
        </div>
      )}
      <Others upgrade={upgrade} path={path} />
      <Button
        size="sm"
        disabled={isFull}
        onClick={() => edit('Add an attribute', (draft) => appendAt(draft, [...path, 'others'], {}))}
      >
        <Plus /> One that is not on the sheet
      </Button>
    </>
  );
}

export function UpgradeEditor({ bench, upgrade, path }: Props & { bench: Tally }): ReactElement {
  const builder = useBuilder();
  const { rules, choices, system } = builder;
  const { upgrades, technique } = dataOf(rules).workshop.madMachine;
  const tuning = tuningOf(bench, builder, upgrade);
  const title = tuning ? `Upgrade of the ${tuning.name}` : 'Unused upgrade';
  const options = upgrades.map((rule) => {
    const disabled = upgradeLocks(rules, choices, rule).length > 0;
    const needs = rule.branch ? `the ${branchName(rules, technique, rule.branch)} branch` : `level ${rule.level}`;
    return {
      value: rule.id,
      disabled,
      label: `${rule.name}: ${rule.summary.toLowerCase()}${disabled ? ` (needs ${needs})` : ''}`,
    };
  });
  return (
    <div className={BESIDE_FIGURES}>
      <div role="group" aria-label={title} className="panel min-w-0 space-y-2.5 p-3.5" {...placeOf(path)}>
        <div className="flex items-center gap-2">
          <h3 className="min-w-0 flex-1 font-display text-base font-semibold wrap-anywhere">{title}</h3>
          <IconButton label={`Remove: ${title}`} onClick={() => change('Remove an upgrade', path, undefined)}>
            <Trash2 />
          </IconButton>
        </div>
        {tuning && (
          <Select
            label="Kind of upgrade"
            value={upgrade.id}
            options={options}
            onChange={({ target }) => change('Change an upgrade', [...path, 'id'], target.value)}
          />
        )}
        {tuning?.rule.percent && <Picks upgrade={upgrade} path={path} tuning={tuning} />}
        <ProblemsAt path={path} deep />
      </div>
      {tuning && <ModuleCardView card={tuning.card} system={system} />}
    </div>
  );
}
