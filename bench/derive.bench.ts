import { test } from '@playwright/test';
import { derive } from '#core/engine/derive.ts';
import { rules } from '#testing/rules.ts';
import { characterOf, measure, report } from './measure.ts';

const CALLS = 300;

test('derive', async () => {
  function timeAt(level, targetMs) {
    const character = characterOf(level);
    return measure(`derive at level ${level}`, targetMs, () => {
      const start = performance.now();
      for (let call = 0; call < CALLS; call += 1) derive(rules, character);
      return (performance.now() - start) / CALLS;
    });
  }
  await timeAt(1, 1);
  await timeAt(20, 5);
  const low = await timeAt(5, 5);
  report('Level 50 against level 5', (await timeAt(50, 12 * low)) / low, 12, 'times');
});
