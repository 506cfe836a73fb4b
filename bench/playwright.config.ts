import { defineConfig } from '@playwright/test';
import journeys from '../playwright.config.ts';
import { findChromium } from '../scripts/find-chromium.ts';

// The journeys' build and browser, one measure at a time so that none slows another.
export default defineConfig({
  ...journeys,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: `../${journeys.outputDir}`,
  // Players use a whole browser.
  use: { ...journeys.use, launchOptions: { executablePath: findChromium({ whole: true }) } },
  workers: 1,
  timeout: 300_000,
  webServer: [journeys.webServer].flat().map((server) => ({ ...server, cwd: '..' })),
});
