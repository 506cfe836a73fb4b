import type { ReactNode } from 'react';

export function TechniquesTab(): ReactNode {
  return undefined;
}
