import { withId } from '#core/rules/lookups.ts';
import { remembered } from '#core/rules/remembered.ts';
import type { Rules } from '#core/rules/rules.ts';
import type { Starships } from '#systems/machines/schema/starships.ts';

type Row = Starships['sizes'][number];

/** A size with its body's figures. Page 36 calls the core rules' unarmed damage the physical attack. */
export type ShipSize = Omit<Row, 'body'> & Omit<Exclude<Row['body'], string>, 'unarmed'> & { physicalAttack: number };

export const shipSizes = remembered(({ starships, tables }: Rules) =>
  starships.sizes.map(({ body, ...size }): ShipSize => {
    const figures = typeof body === 'string' ? withId(tables.sizes, body)! : body;
    const { unarmed, naturalWeapon, initiative, area, lifeMultiple, armour } = figures;
    return { ...size, physicalAttack: unarmed, naturalWeapon, initiative, area, lifeMultiple, armour };
  }),
);
