import { Plus, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { addAt, setAt } from '#builder/screens/kit/preview/pointing.ts';
import { ProblemsAt } from '#builder/screens/kit/problems-at.tsx';
import { toggleAt } from '#core/character/edits.ts';
import type { Path } from '#core/character/schema.ts';
import type { Tally } from '#core/engine/tally.ts';
import { edit } from '#documents/screens/open-character.ts';
import { readFigure } from '#systems/technomancy/devices/attributes.ts';
import type { Upgrade } from '#systems/technomancy/devices/schema.ts';
import { branchName } from '#systems/technomancy/devices/subjects.ts';
import {
  gainsOf,
  picksIn,
  type Tuning,
  tuningOf,
  upgradeCard,
  upgradeLocks,
} from '#systems/technomancy/devices/upgrades.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { BESIDE_FIGURES, CardView, TextAt, useTechnomancer } from '#systems/technomancy/screens/parts.tsx';
import { Button } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { placeOf } from '#ui/reveal.ts';
import { Select } from '#ui/select.tsx';
import { Switch } from '#ui/switch.tsx';

interface Props {
  upgrade: Upgrade;
  path: Path;
}

function Others({ upgrade, path }: Props): ReactElement[] {
  return (upgrade.others ?? []).map(({ figure }, index) => {
    const at = [...path, 'others', index];
    const undo = 'Change an attribute';
    return (
      <div key={index} className="flex items-start gap-2">
        <TextAt label="Attribute" className="flex-1" path={[...at, 'name']} undo={undo} />
        <TextAt
          label="Its figure"
          className="w-28"
          placeholder="15 or 3d6"
          error={figure && readFigure(figure) === undefined ? 'A number, or dice.' : undefined}
          path={[...at, 'figure']}
          undo={undo}
        />
        <IconButton
          className="mt-5.5"
          label={`Remove attribute ${index + 1}`}
          onClick={() => setAt('Remove an attribute', at, undefined)}
        >
          <X />
        </IconButton>
      </div>
    );
  });
}

function Picks({ upgrade, path, tuning: { rule, attributes } }: Props & { tuning: Tuning }): ReactElement {
  const { rules } = useTechnomancer();
  const listPath = [...path, 'attributes'];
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
            const gains = gainsOf(rules, rule, attribute).map(({ figure }) => figure.text);
            const what = gains.length > 1 ? `${gains.length} figures rise` : (gains[0] ?? 'too low to gain');
            return (
              <Switch
                key={attribute.id}
                className="w-full"
                label={`${attribute.name}: ${what}`}
                checked={isOn}
                disabled={isFull && !isOn}
                onChange={() => edit('Change what is upgraded', (draft) => toggleAt(draft, listPath, attribute.id))}
              />
            );
          })}
        </div>
      )}
      <Others upgrade={upgrade} path={path} />
      <Button size="sm" disabled={isFull} onClick={() => addAt('Add an attribute', [...path, 'others'], {})}>
        <Plus /> One that is not on the sheet
      </Button>
    </>
  );
}

export function UpgradeEditor({ bench, upgrade, path }: Props & { bench: Tally }): ReactElement {
  const user = useTechnomancer();
  const { rules, choices } = user;
  const { upgrades, technique } = dataOf(rules).workshop.madMachine;
  const tuning = tuningOf(bench, user, upgrade);
  const title = tuning ? `Upgrade of the ${tuning.name}` : 'Unused upgrade';
  const options = upgrades.map((rule) => {
    const disabled = upgradeLocks(rules, choices, rule).length > 0;
    const needs = rule.branch ? `the ${branchName(rules, technique, rule.branch)} branch` : `level ${rule.level}`;
    const label = `${rule.name}: ${rule.summary.toLowerCase()}${disabled ? ` (needs ${needs})` : ''}`;
    return { value: rule.id, disabled, label };
  });
  return (
    <div className={BESIDE_FIGURES}>
      <div role="group" aria-label={title} className="panel min-w-0 space-y-2.5 p-3.5" {...placeOf(path)}>
        <div className="flex items-center gap-2">
          <h3 className="min-w-0 flex-1 font-display text-base font-semibold wrap-anywhere">{title}</h3>
          <IconButton label={`Remove: ${title}`} onClick={() => setAt('Remove an upgrade', path, undefined)}>
            <Trash2 />
          </IconButton>
        </div>
        {tuning && (
          <Select
            label="Kind of upgrade"
            value={upgrade.id}
            options={options}
            onChange={({ target }) => setAt('Change an upgrade', [...path, 'id'], target.value)}
          />
        )}
        {tuning?.rule.percent && <Picks upgrade={upgrade} path={path} tuning={tuning} />}
        <ProblemsAt path={path} deep />
      </div>
      {tuning && <CardView item={upgradeCard(user, tuning)} />}
    </div>
  );
}
