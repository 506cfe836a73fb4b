import { type ReactNode, useState } from 'react';
import { Notice } from './notice.tsx';

/** Give `onLimit` to a stepper, and `notice` says why a press stopped. */
export function useLimitNotice(
  tone: 'hint' | 'todo' = 'hint',
  className?: string,
): { onLimit: (reason: string | null) => void; notice: ReactNode } {
  const [reason, onLimit] = useState<string | null>(null);
  const notice = reason && (
    <Notice compact role="status" tone={tone} className={className}>
      {reason}
    </Notice>
  );
  return { onLimit, notice };
}
