import type { ReactElement, ReactNode } from 'react';
import type { Award, Share } from '#documents/exchange/award-file.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { shareText } from '#gm/awards/words.ts';

interface ShareListProps {
  award: Award;
  shares?: Share[];
  /** Beside each. */
  aside?: (share: Share) => ReactNode;
}

/** Who gets what. */
export function ShareList({ award, shares = award.shares, aside }: ShareListProps): ReactElement {
  const rules = useRules();
  return (
    <ul aria-label="Shares" className="@container divide-y divide-line/60">
      {shares.map((share) => (
        <li key={share.key} className="flex items-center justify-between gap-3 py-1.5">
          <p className="min-w-0 wrap-anywhere">
            <bdi className="mr-1 font-semibold @max-md:block">{share.name}</bdi>{' '}
            <span className="text-muted">{shareText(rules, share, award)}</span>
          </p>
          {aside?.(share)}
        </li>
      ))}
    </ul>
  );
}
