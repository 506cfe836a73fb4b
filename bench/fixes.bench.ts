import { test } from '@playwright/test';
import { importAndOpen } from '../e2e/import-character.ts';
import { panel } from '../e2e/wizard.ts';
import { fixesFor } from '#core/advice/fixes/fixes.ts';
import { derive } from '#core/engine/derive.ts';
import { isError } from '#core/engine/severity.ts';
import { fault, OVERGROWN } from '#testing/overgrown.ts';
import { rules } from '#testing/rules.ts';
import { measure, processorTime, report } from './measure.ts';

const FAULTS = ['tech-400', 'level50-race-changed'];

const errorsIn = (character) => derive(rules, character).problems.filter(isError);
const seek = (character, errors) => errors.map((error) => fixesFor(rules, character, error));

test('the fixes of every error', async () => {
  for (const name of FAULTS) {
    const character = fault(name);
    const errors = errorsIn(character);
    const seeking = (some) => () => processorTime(() => seek(character, some));
    await measure(`${name}: the first error's fixes`, 1000, seeking(errors.slice(0, 1)));
    await measure(`${name}: those of all ${errors.length}`, 2000, seeking(errors));
  }
});

test('ten times the input', () => {
  for (const family of OVERGROWN) {
    const { name, most } = family;
    const [small, large] = [family.of(most / 10), family.of(most)];
    // One of each kind of error that both have, since a screen asks about only as many as it shows.
    const kindOf = ({ code, subject }) => (code === 'overspent' ? subject : code);
    const firsts = (character) =>
      new Map(
        errorsIn(character)
          .toReversed()
          .map((error) => [kindOf(error), error]),
      );
    const errors = new Map([small, large].map((character) => [character, firsts(character)]));
    const kinds = [...errors.get(small).keys()].filter((kind) => errors.get(large).has(kind));
    const work = {
      derive: (character) => derive(rules, character),
      fixes: (character) =>
        seek(
          character,
          kinds.map((kind) => errors.get(character).get(kind)),
        ),
    };
    for (const [what, run] of Object.entries(work)) {
      // The least of three has the least of warming up, of the machine's other work, in it.
      const rounds = [1, 2, 3].map(() => [small, large].map((character) => processorTime(() => run(character))));
      const [low, high] = [0, 1].map((size) => Math.min(...rounds.map((times) => times[size])));
      const times = ` (${Number(low.toPrecision(2))} to ${Number(high.toPrecision(2))} ms)`;
      report(`${what}, ${most / 10} to ${most} ${name}`, high / low, 12, 'times', times);
    }
  }
});

test('from an error to its first fix on screen', async ({ page }) => {
  for (const name of FAULTS) {
    await importAndOpen(page, fault(name), 'race');
    const fix = panel(page)
      .getByRole('button', { name: /^Fix: / })
      .first();
    await measure(`${name}: from its error on screen to the first fix`, 1000, async () => {
      // A new page has a new worker, and knows no answers.
      await page.reload();
      await panel(page).getByRole('group', { name: 'Fixes' }).first().waitFor();
      const start = performance.now();
      await fix.waitFor();
      return performance.now() - start;
    });
  }
});
