import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { database } from '../storage/database.ts';
import { showMessagesWith } from '../store/messages.ts';
import { fetchModulesWith } from '../store/modules.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { toast } from '../ui/toast.tsx';
import { App } from './app.tsx';
import { UpdateOffer } from './update-offer.tsx';

// The roster waits for it, so it opens while the page is first drawn. The roster also explains a failure.
database().catch(() => undefined);
keepFocus();
showMessagesWith(toast);
fetchModulesWith(async (id) => (await import('../modules/in-browser.ts')).fetchModule(id));

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
    <UpdateOffer />
  </StrictMode>,
);
