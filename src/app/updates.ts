import type { WorkerRequest } from './service-worker/request.ts';

/** Storing the app downloads all of it, which must not compete with the screens that the player is waiting for. */
const START_AFTER_MS = 2000;
const CHECK_EVERY_MS = 60 * 60 * 1000;

function ask(worker: ServiceWorker | null, request: WorkerRequest): void {
  worker?.postMessage(request);
}

/** Every edit is already in storage or its journal, so a reload loses nothing. */
function update({ waiting }: ServiceWorkerRegistration): void {
  // Another tab may have let the new build take over already.
  if (!waiting) return location.reload();
  waiting.addEventListener('statechange', () => location.reload(), { once: true });
  ask(waiting, 'take-over');
}

/** Stores the app for use offline, and calls `offer` when a newer build is stored too. No tab reloads unasked. */
export async function watchForUpdates(offer: (accept: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  // The worker whose build this tab runs. A first visit has none yet.
  let own = workers.controller;
  await new Promise((resolve) => setTimeout(resolve, START_AFTER_MS));
  const registration = await workers.register('./service-worker.js');

  function look(): void {
    own ??= workers.controller;
    const { installing, waiting, active } = registration;
    installing?.addEventListener('statechange', look, { once: true });
    if ((waiting && active) || own !== workers.controller) offer(() => update(registration));
  }
  function check(): void {
    // It fails while there is no connection.
    registration.update().then(
      () => ask(registration.active, 'refill'),
      () => undefined,
    );
  }

  registration.addEventListener('updatefound', look);
  workers.addEventListener('controllerchange', look);
  look();
  if (own === workers.controller) ask(own, 'tidy');

  check();
  setInterval(check, CHECK_EVERY_MS);
  addEventListener('online', check);
  addEventListener('focus', check);
}
