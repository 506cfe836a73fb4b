import { expect } from '@playwright/test';
import { randomCharacter } from '#core/advice/random.ts';
import { seededDice } from '#core/engine/dice.ts';
import { rules } from '#testing/rules.ts';

const RUNS = 9;

export function characterOf(level) {
  return randomCharacter(rules, { level }, seededDice(1));
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** The milliseconds of processor time that one call takes, over as many as fill a fifth of a second. */
export function processorTime(call) {
  const start = process.cpuUsage();
  let [calls, spent] = [0, 0];
  while (spent < 200) {
    call();
    calls += 1;
    const { user, system } = process.cpuUsage(start);
    spent = (user + system) / 1000;
  }
  return spent / calls;
}

/** Prints a figure, and fails if it is over its target. */
export function report(name, figure, target, unit, range = '') {
  console.log(`${name}: ${Number(figure.toPrecision(3))} ${unit}${range}, target ${target} ${unit}`);
  expect.soft(figure, name).toBeLessThanOrEqual(target);
}

/** Reports and returns the median of `once`, which returns milliseconds, after one run to warm up. */
export async function measure(name, targetMs, once) {
  await once();
  const times = [];
  while (times.length < RUNS) times.push(Number((await once()).toPrecision(3)));
  report(name, median(times), targetMs, 'ms', ` (${Math.min(...times)} to ${Math.max(...times)})`);
  return median(times);
}

/** As on a modest phone: the processor four times slower, 10 Mbit/s, and 40 ms for each request. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  const throughput = 10_000_000 / 8;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 40,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}
