import { Check } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import type { Edit } from '../../../../advice/edit.ts';
import type { Goal } from '../../../../advice/unlock/goal.ts';
import { writeAt } from '../../../../character/edits.ts';
import type { Path } from '../../../../character/schema.ts';
import { Explained } from '../../../../components/explained.tsx';
import { ModuleCardView } from '../../../../components/sheet/module-card.tsx';
import { removeGear, setWorn } from '../../../../engine/gear/gear-edits.ts';
import { findItemEntry } from '../../../../engine/gear/items.ts';
import type { Fault, GearLine, Value } from '../../../../engine/sheet.ts';
import { Locks } from '../../../../features/wizard/parts/locks.tsx';
import { ProblemsAt } from '../../../../features/wizard/parts/problems-at.tsx';
import { offering } from '../../../../features/wizard/preview/pointing.ts';
import { useOffers } from '../../../../features/wizard/steps/gear/use-offers.ts';
import { ActiveLocks } from '../../../../features/wizard/steps/technology/active-locks.tsx';
import { runningCost } from '../../../../features/wizard/steps/technology/costs.ts';
import { formatCredits, formatNumber } from '../../../../rules/format.ts';
import { findEntry, type Rules } from '../../../../rules/rules.ts';
import { edit, useCharacter, useSheet } from '../../../../store/open-character.ts';
import { useRules } from '../../../../store/use-rules.ts';
import { Badge } from '../../../../ui/badge.tsx';
import { Button } from '../../../../ui/button.tsx';
import { classes } from '../../../../ui/classes.ts';
import { Notice } from '../../../../ui/notice.tsx';
import { Switch } from '../../../../ui/switch.tsx';
import type { KitCard } from '../cards.ts';
import { SHORT_NAMES, useSystem } from './parts.tsx';

/** An offer of gear or of technology, as a card needs it. */
interface Deal {
  price: Value;
  running?: string;
  isDormant?: boolean;
  recipe: Edit['recipe'];
  goal: Goal;
  locks: Fault[];
  activeLocks?: Fault[];
  warning?: string;
}

function useDeal(id: string): Deal {
  const rules = useRules();
  const offers = useOffers();
  const { technology = [] } = useCharacter();
  const entry = findEntry(rules, id, 'technology');
  if (entry) {
    const { pick, line, locks, activeLocks } = offers.fit(entry, ['technology', technology.length]);
    return {
      locks,
      activeLocks,
      price: line.price,
      running: runningCost(line),
      isDormant: locks.length === 0 && line.state === 'dormant',
      recipe: (draft) => writeAt(draft, line.path, pick),
      goal: { kind: 'technology', path: line.path, pick },
    };
  }
  const { path, gear, line, locks } = offers.buy(findItemEntry(rules, id)!);
  return {
    locks,
    price: line.price,
    recipe: (draft) => writeAt(draft, path, gear),
    goal: { kind: 'gear', path: ['gear'], gear: { id } },
    warning: line.suit?.shortfall ? `You are ${line.suit.shortfall} Wear Armour short for it.` : undefined,
  };
}

function removal(rules: Rules, name: string, gear: GearLine | undefined, path: Path): Edit {
  const left = (gear?.quantity ?? 1) - 1;
  if (left > 0) {
    const recipe: Edit['recipe'] = (draft) => writeAt(draft, [...path, 'quantity'], left > 1 ? left : undefined);
    return { label: `Remove one ${name}`, recipe };
  }
  return {
    label: `Remove ${name}`,
    recipe: (draft) => (gear ? removeGear(rules, draft, gear.index) : writeAt(draft, path, undefined)),
  };
}

export function Ware({ card }: { card: KitCard }): ReactElement {
  const { id, name } = card;
  const [rules, sheet, reasonsId] = [useRules(), useSheet(), useId()];
  const { price, running, isDormant, recipe, goal, locks, activeLocks = [], warning } = useDeal(id);
  const lines = sheet.gear.filter((one) => one.id === id && one.status !== 'gone');
  const [gear, fitted] = [lines.at(-1), sheet.technology.findLast((one) => one.id === id)];
  const path = gear ? ['gear', gear.index] : fitted?.path;
  const count = lines.reduce((total, { quantity }) => total + quantity, fitted ? 1 : 0);
  const remove = path && removal(rules, name, gear, path);
  const isLocked = locks.length > 0;
  return (
    <ModuleCardView card={card} system={useSystem()} className={classes(SHORT_NAMES, path && 'border-accent/50!')}>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <p className="mr-auto">
          <b className="font-semibold">
            <Explained value={price}>{formatCredits(price.total)}</Explained>
          </b>
          {running && <span className="text-xs text-muted"> · {running}</span>}
        </p>
        {path && (
          <Badge tone="accent">
            <Check /> {fitted?.state === 'dormant' ? 'Yours, dormant' : `You have ${formatNumber(count)}`}
          </Badge>
        )}
        {[
          remove && !fitted && (
            <Button key="less" size="sm" variant="ghost" aria-label={remove.label} {...offering(remove)}>
              Remove
            </Button>
          ),
          // One button, so that the focus stays as technology is bought and removed.
          remove && fitted ? (
            <Button key="main" size="sm" aria-label={remove.label} {...offering(remove)}>
              Remove
            </Button>
          ) : (
            <Button
              key="main"
              size="sm"
              aria-label={`Buy ${name}${isDormant ? ' dormant' : ''}`}
              aria-disabled={isLocked}
              aria-describedby={reasonsId}
              className={isLocked ? 'border-dashed' : 'border-accent/60! text-accent!'}
              {...offering({ label: `Buy ${name}`, recipe }, isLocked)}
            >
              {isDormant ? 'Buy dormant' : 'Buy'}
            </Button>
          ),
        ]}
      </div>
      {gear?.suit && (
        <Switch
          label="Worn"
          checked={gear.worn}
          onChange={(worn) =>
            edit(`${worn ? 'Put on' : 'Take off'} ${name}`, (draft) => setWorn(draft, gear.index, worn))
          }
        />
      )}
      <div id={reasonsId} className="space-y-0.5 empty:hidden">
        {!fitted && <Locks locks={locks} goal={goal} />}
        {!fitted && <ActiveLocks locks={activeLocks} />}
        {warning && !gear?.worn && (
          <Notice compact tone="hint">
            {warning}
          </Notice>
        )}
        {path && <ProblemsAt path={path} />}
      </div>
    </ModuleCardView>
  );
}
