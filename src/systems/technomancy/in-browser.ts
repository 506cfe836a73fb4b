import pack from 'virtual:module/technomancy';
import type { LoadedModule } from '#documents/modules.ts';
import { onDemand } from '#ui/on-demand.tsx';

export default {
  pack,
  Step: onDemand(async () => (await import('./screens/step.tsx')).Step),
  Play: onDemand(async () => (await import('./screens/play.tsx')).Play),
} satisfies LoadedModule;
