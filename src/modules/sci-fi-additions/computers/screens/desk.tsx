import type { ReactNode } from 'react';

export function Desk(_props: { address: string }): ReactNode {
  return undefined;
}
