import type { PlayPage } from '#play/screens/parts.ts';
import { onDemand } from '#ui/on-demand.tsx';

export const page: PlayPage = {
  find({ machines, standalone }, id) {
    const wanted = id ?? (standalone && machines.length === 1 ? machines[0]!.uid : '');
    const ship = machines.find(({ kind, uid }) => kind === 'ship' && [uid, encodeURIComponent(uid)].includes(wanted));
    return ship && { id: ship.uid, name: ship.name };
  },
  Page: onDemand(async () => (await import('./bridge/bridge-page.tsx')).BridgePage),
};
