import pack from 'virtual:module/technomancy';
import type { LoadedModule } from '#documents/modules.ts';
import { onDemand } from '#ui/on-demand.tsx';

export default {
  pack,
  Step: onDemand(async () => (await import('./tabs.tsx')).Step),
  Play: onDemand(async () => (await import('./play.tsx')).Play),
} satisfies LoadedModule;
