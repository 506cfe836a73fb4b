import { lazy } from 'react';
import pack from 'virtual:module/sci-fi-additions';
import type { LoadedModule } from '../../store/modules.ts';

export default {
  pack,
  Step: lazy(async () => ({ default: (await import('./kit/screens/tab.tsx')).KitTab })),
  Play: lazy(async () => ({ default: (await import('./play.tsx')).Play })),
  Desk: lazy(async () => ({ default: (await import('./computers/screens/desk.tsx')).Desk })),
} satisfies LoadedModule;
