import { expect, test } from 'vitest';
import { checkPacks } from '#core/rules/check-packs.ts';
import { entriesOf, mergePacks } from '#core/rules/rules.ts';
import { packSchema } from '#systems/read-packs.ts';
import { errorsOf, example, picks, totalWith } from '#testing/examples.ts';
import { book } from '#testing/rules.ts';
import { derive } from './derive.ts';
import { offersAt } from './offers.ts';

test('a gene that is added to the pack is offered and applied', () => {
  const { genes } = packSchema.pick({ genes: true }).parse({
    genes: [
      { id: 'test-gene', name: 'Test Gene', summary: 'Quick.', cost: 1, effects: [{ add: 15, to: 'initiative' }] },
    ],
  });
  const packs = book.map((pack) => (pack.genes ? { ...pack, genes: [...pack.genes, ...genes] } : pack));
  expect(checkPacks(packs)).toEqual([]);
  const rules = mergePacks(packs);
  const adjustments = [{ target: 'gene-points', amount: 1 }];

  const before = example({ levels: [{ adjustments }] });
  const offer = offersAt(rules, before, derive(rules, before), 'genetics', ['levels', 0, 'genetics', 0]);
  const gene = entriesOf(rules, 'gene').find(({ id }) => id === 'test-gene');
  expect(offer(gene)).toMatchObject({ cost: { total: 1 }, locks: [] });

  const sheet = derive(rules, example({ levels: [{ adjustments, genetics: picks('test-gene') }] }));
  expect(errorsOf(sheet)).toEqual([]);
  expect(sheet.values.initiative.total).toBe(totalWith('initiative') + 15);
  expect(sheet.traits.at(-1)).toMatchObject({ name: 'Test Gene', effects: ['+15 to Initiative'] });
});
