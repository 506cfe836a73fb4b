import { type ReactElement, useState } from 'react';
import { damageFigure } from '#core/engine/optional/bridge.ts';
import { dice } from '#documents/dice.ts';
import { moved } from '#play/pool.ts';
import { Fold } from '#play/screens/attack/fold.tsx';
import { WeaponClip } from '#play/screens/clip.tsx';
import { Pool } from '#play/screens/pool.tsx';
import { Card } from '#sheet/screens/card.tsx';
import { BRIDGE } from '#systems/technomancy/bridge.ts';
import { dataOf } from '#systems/technomancy/schema.ts';
import { Figures } from '#systems/technomancy/screens/parts.tsx';
import { RollPanel } from '#systems/technomancy/screens/roll-panel.tsx';
import { stateOf } from '#systems/technomancy/stored.ts';
import { detonationOf } from '#systems/technomancy/techniques/cards.ts';
import { figuresOf } from '#systems/technomancy/techniques/figures.ts';
import { formName } from '#systems/technomancy/techniques/held.ts';
import { rollMishap } from '#systems/technomancy/techniques/mishaps.ts';
import { numeral } from '#systems/technomancy/techniques/stats.ts';
import type { MishapTable } from '#systems/technomancy/techniques/tables-schema.ts';
import { rollDamage } from '#systems/technomancy/techniques/tasks.ts';
import { oneUse, readinessOf, setInUse } from '#systems/technomancy/techniques/use.ts';
import { Button } from '#ui/button.tsx';
import { Stepper } from '#ui/stepper.tsx';
import { DrainField } from './drain-field.tsx';
import { type InPlay, record } from './in-play.ts';

function Detonation(props: InPlay): ReactElement {
  const { fighter, held } = props;
  const [chosen, setChosen] = useState(0);
  const overload = Math.max(held.level, chosen);
  const formula = detonationOf(held, overload)!;
  const name = `${held.technique.name} set off by Overload ${numeral(overload)}`;
  const most = dataOf(fighter.rules).learning.techPoints.length;
  return (
    <Fold title="Detonation">
      <div className="space-y-2">
        <div className="flex items-center gap-3">
          <p className="min-w-0 flex-1 text-xs text-muted">
            Level of the Overload, at least your own. Half is sonic, half electrical.
          </p>
          <Stepper
            label="Overload level"
            size="sm"
            value={overload}
            min={held.level}
            typedMax={most}
            onChange={setChosen}
          />
        </div>
        <Figures of={name} figures={[damageFigure('Explosion', formula, BRIDGE.damage)]} />
        <RollPanel
          key={name}
          name="detonation"
          procedure={() => rollDamage(name, formula)}
          onResult={(result) => record(props, result)}
        />
      </div>
    </Fold>
  );
}

function Mishaps({ table, ...props }: InPlay & { table: MishapTable }): ReactElement {
  return (
    <Fold title={table.name}>
      <div className="space-y-2">
        <p className="text-xs text-muted">{table.when}</p>
        <RollPanel
          name={table.name}
          procedure={() => rollMishap(props.fighter.rules, table)}
          onResult={(result) => record(props, result)}
        />
      </div>
    </Fold>
  );
}

/** An attack that is applied in the resolver is a use already. Use is for one that is rolled at the table (T72). */
export function AttackCard(props: InPlay): ReactElement {
  const { fighter, held, forms } = props;
  const { rules } = fighter;
  const { name, detonation, mishaps, weapon } = held.technique;
  const readiness = readinessOf(fighter, held);
  const { clip } = readiness;
  const locks = readiness.locks.length === 0 && clip?.left === 0 ? ['Reload first.'] : readiness.locks;
  const isLocked = locks.length > 0;
  const manners = weapon?.instant
    ? [{ words: ' on an area' }, { words: ' on one target', isAttack: true }]
    : [{ words: '' }];
  return (
    <Card title={name} note={`Level ${numeral(held.level)}`}>
      <div className="space-y-2.5">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5">
          {forms.flatMap((form) =>
            manners.map(({ words, isAttack }) => (
              <Button
                key={formName(form) + words}
                aria-disabled={isLocked}
                onClick={() => {
                  if (isLocked) return;
                  const { recipe, note } = oneUse(fighter, form, readiness, dice, { isAttack });
                  fighter.change(recipe, note);
                }}
              >
                Use {formName(form) + words}
              </Button>
            )),
          )}
          <p role="status" className={isLocked ? 'text-xs text-warn' : 'text-xs text-muted'}>
            {isLocked ? locks.join(' ') : 'Ready'}
          </p>
        </div>
        {readiness.ammunition && (
          <Pool
            name="Ammunition"
            of={name}
            tone="accent"
            {...readiness.ammunition}
            onChange={(move, note) =>
              fighter.change(
                (draft) => setInUse(draft, held, 'spent', moved(stateOf(draft).techniques?.[held.key]?.spent, move)),
                note,
              )
            }
          />
        )}
        {clip && <WeaponClip fighter={fighter} weapon={clip.weapon} />}
        <DrainField {...props} />
        <div>
          {forms.map((form) => (
            <Fold key={formName(form)} title={forms.length > 1 ? `Figures of ${formName(form)}` : 'Figures'}>
              <Figures of={formName(form)} figures={figuresOf(rules, form)} />
            </Fold>
          ))}
          {detonation && <Detonation {...props} />}
          {mishaps && <Mishaps {...props} table={dataOf(rules).mishaps[mishaps]} />}
        </div>
      </div>
    </Card>
  );
}
