import { isFromNewerRelease } from '#core/character/migrate.ts';
import { isRecord } from './exchange/field-fault.ts';
import { announceChange } from './storage/changes.ts';
import { loadCharacter } from './storage/characters.ts';
import { refreshSummary } from './storage/documents.ts';
import { faults, type RosterEntry } from './roster.ts';
import { bookRules, loadModulesOf } from './rules.ts';
import { summaryOf } from './sheet-of.ts';
import { onShelfChange, shelfReady } from './shelf.ts';

/** The stamps of the versions that this tab has looked at. */
const checked = new Set<string>();
onShelfChange(() => checked.clear());

/** Returns whether it stored a new summary. */
async function check({ id, stamp, rulesVersion = -1 }: RosterEntry): Promise<boolean> {
  const stored = await loadCharacter(id);
  if (!stored) return false;
  if ('unreadable' in stored) {
    faults.setState({ [stamp]: isRecord(stored.raw) && isFromNewerRelease(stored.raw) ? 'newer' : 'damaged' });
    return false;
  }
  // One from newer rules stays, or an old tab and a new one would undo each other's work.
  if (rulesVersion > bookRules.version) return false;
  // Its campaign or homebrew may have changed since.
  if (rulesVersion === bookRules.version && !stored.character.campaign && !stored.character.homebrew) return false;
  await loadModulesOf(stored.character);
  await refreshSummary(['character', id], stored.revision, summaryOf(stored.character));
  return true;
}

/** Behind the painted list, one character at a time: marks those that cannot be opened, and renews old summaries. */
export async function checkRoster(entries: RosterEntry[], signal: AbortSignal): Promise<void> {
  await shelfReady;
  let refreshed = false;
  for (const entry of entries) {
    if (signal.aborted) break;
    if (checked.has(entry.stamp)) continue;
    checked.add(entry.stamp);
    if (await check(entry).catch(() => false)) refreshed = true;
  }
  if (refreshed) announceChange();
}
