import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// npm runs this before it packs the package, or installs it from git. It is JavaScript, since tsx may not be here yet.

const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;

// npm prepares a git package with an install that inherits --global. That fetches no build tools, and without
// --install-links it would leave the command as a link to a temporary clone.
if (!existsSync('node_modules/vite')) {
  if (isGlobal && !copies) {
    console.error('To install this globally from git, npm needs a flag: npm install --global --install-links URL');
    process.exit(1);
  }
  execSync('npm ci --global=false --prefix . --include=dev --ignore-scripts', { stdio: 'inherit' });
}
execSync('vite build --logLevel warn && vite build --logLevel warn --config scripts/command.config.ts', {
  stdio: 'inherit',
});
