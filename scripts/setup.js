import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

// Installs what is missing, and says why if it cannot. With nothing missing, npm asks nothing of the network.
// It is JavaScript, since tsx may not be here yet.

const INSTALL = 'npm install --no-save --include=dev --ignore-scripts --json --loglevel=error';
/** With no network, npm's own pauses between tries would add up to many minutes. */
const SHORT_PAUSES = '--fetch-retry-mintimeout=50 --fetch-retry-maxtimeout=100';
const UNREACHABLE = /^(ECONN|ENOTFOUND|EAI_|ENET|EHOST|E\w*TIMED?OUT|ERR_SOCKET|ENOTCACHED)/;

/** @type {(json: string) => Record<string, Record<string, string>>} */
const parse = JSON.parse;

/** @param {Record<string, string>} error */
function causeOf({ code, summary, detail }) {
  if (code === 'EBADENGINE') {
    const { engines } = parse(readFileSync('package.json', 'utf8'));
    return `This is Node ${process.versions.node}, and the builder needs ${engines.node}.\nInstall the current LTS release from https://nodejs.org, then try again.`;
  }
  if (!UNREACHABLE.test(code)) return `${summary}\n${detail}`;
  return `The npm registry could not be reached: ${summary}\nCheck your connection or proxy, then try again. Once the packages are installed, no network is needed.`;
}

if (!existsSync('node_modules')) console.log('Installing the packages. The first time, this takes a minute.');
const { status, stdout, stderr } = spawnSync(`${INSTALL} ${SHORT_PAUSES}`, { shell: true, encoding: 'utf8' });
if (status !== 0) {
  console.error('The packages could not be installed.');
  try {
    console.error(causeOf(parse(stdout).error));
  } catch {
    // npm stopped before it could report.
    console.error(stderr);
  }
  process.exit(1);
}
