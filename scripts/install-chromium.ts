import { execSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './find-chromium.ts';

const APT =
  'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium-headless-shell';

const isMissing = (): boolean => !findChromium() && !existsSync(chromium.executablePath());

// Only root can use apt without being asked for a password.
if (isMissing() && process.getuid?.() === 0) spawnSync(APT, { shell: true, stdio: 'inherit' });
if (isMissing()) execSync('npx playwright install chromium', { stdio: 'inherit' });
