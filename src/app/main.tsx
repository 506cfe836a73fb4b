import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { database } from '#documents/storage/database.ts';
import { watchForLostEdits } from '#documents/storage/lost-edits.ts';
import { showMessagesWith } from '#documents/messages.ts';
import { fetchModulesWith, type LoadedModule } from '#documents/modules.ts';
import { ignoreDoubleClicks } from '#ui/ignore-double-clicks.ts';
import { keepFocus } from '#ui/keep-focus.ts';
import { toast } from '#ui/toast.tsx';
import { App } from './app.tsx';
import { UpdateOffer } from './update-offer.tsx';
import { fetchImportsWith } from '#documents/importing.ts';

// The roster waits for it, so it opens while the page is first drawn. The roster also explains a failure.
database().catch(() => undefined);
keepFocus();
ignoreDoubleClicks();
showMessagesWith(toast);
if (watchForLostEdits()) {
  const why = 'Some recent changes could not be saved, because this browser’s storage was full.';
  toast(`${why} What you see is from before them. If you made a backup then, import it.`, { isLasting: true });
}
const modules = import.meta.glob<LoadedModule>('../systems/*/screens/module.ts', { import: 'default' });
fetchModulesWith((id) => modules[`../systems/${id}/screens/module.ts`]!());
fetchImportsWith(async () => (await import('./imports.ts')).IMPORTS);
// After the first screen, which it would slow.
setTimeout(
  () => void import('#documents/screens/keep-safe/watch.ts').then(({ watchOverWork }) => watchOverWork(), reportError),
  2000,
);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
    <UpdateOffer />
  </StrictMode>,
);
