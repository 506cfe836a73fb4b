import { lazy } from 'react';
import pack from 'virtual:module/technomancy';
import type { LoadedModule } from '../../store/modules.ts';

export default {
  pack,
  Step: lazy(async () => ({ default: (await import('./step.tsx')).Step })),
  Play: lazy(async () => ({ default: (await import('./play.tsx')).Play })),
} satisfies LoadedModule;
