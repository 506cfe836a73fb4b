import pack from 'virtual:module/sci-fi-additions';
import type { LoadedModule } from '#documents/modules.ts';
import { onDemand } from '#ui/on-demand.tsx';

export default {
  pack,
  Step: onDemand(async () => (await import('#systems/sci-fi-additions/kit/screens/tab.tsx')).KitTab),
  Play: onDemand(async () => (await import('./play.tsx')).Play),
  InEncounter: onDemand(
    async () => (await import('#systems/sci-fi-additions/kit/screens/shield-card.tsx')).ShieldCards,
  ),
  Desk: onDemand(async () => (await import('#systems/sci-fi-additions/computers/screens/desk.tsx')).Desk),
} satisfies LoadedModule;
