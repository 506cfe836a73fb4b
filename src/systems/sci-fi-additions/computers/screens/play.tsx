import { Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { Card } from '#sheet/screens/card.tsx';
import { readable } from '#documents/collection.ts';
import { Button } from '#ui/button.tsx';
import { Notice } from '#ui/notice.tsx';
import { Select } from '#ui/select.tsx';
import { computersOf, systemName } from '#systems/sci-fi-additions/computers/design.ts';
import { hackerFrom } from '#systems/sci-fi-additions/computers/hacker.ts';
import { jackLock } from '#systems/sci-fi-additions/computers/run/moves.ts';
import { designOf, storedSystems } from '#systems/sci-fi-additions/computers/store.ts';
import { sciFi } from '#systems/sci-fi-additions/commands.ts';
import type { InPlay } from '#systems/sci-fi-additions/screens/parts.tsx';
import { useFacingPlayers } from './curtain.tsx';
import { DESK } from './links.ts';
import { Runner } from './runner.tsx';
import { useHasFile } from '#documents/screens/open-character.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';

function Start({ fighter }: InPlay): ReactElement {
  const { rules, send } = fighter;
  const [data, hacker] = [computersOf(rules), hackerFrom(rules, fighter)];
  const stored = readable(useDocuments(storedSystems));
  const choices = [
    ...stored.map((one) => ({ value: one.id, group: 'Designed on the GM’s desk', system: designOf(one.data) })),
    ...data.levels.map((_, level) => ({
      value: `level ${level}`,
      group: 'With no countermeasures',
      system: { name: `Level ${level} system`, level },
    })),
  ];
  const [wanted, choose] = useState<string>();
  const { value, system } = choices.find((one) => one.value === wanted) ?? choices[stored.length > 0 ? 0 : 1]!;
  const lock = jackLock({ hacker, data });
  return (
    <Card title="Computer systems">
      <div className="space-y-2 pb-1">
        <div className="flex items-end gap-2">
          <Select
            label="System"
            className="flex-1"
            options={choices.map((one) => ({ value: one.value, group: one.group, label: systemName(one.system) }))}
            value={value}
            onChange={({ target }) => choose(target.value)}
          />
          <Button onClick={() => send(sciFi.beginRun(system))}>
            <Play /> Break in
          </Button>
        </div>
        {lock && (
          <Notice tone="hint" compact>
            Only a key will get you past security. {lock}
          </Notice>
        )}
        <p className="text-xs text-muted">
          Systems with countermeasures and files are made on the{' '}
          <Link href={DESK} className="link">
            GM’s desk
          </Link>
          .
        </p>
      </div>
    </Card>
  );
}

export function ComputersInPlay({ fighter }: InPlay): ReactElement {
  // An encounter is the GM's own screen.
  useFacingPlayers(useHasFile());
  const { state, send } = fighter;
  const run = state.intrusion;
  if (!run) return <Start fighter={fighter} />;
  return (
    <Card title="Computer systems" note={systemName(run.system)} className="col-span-full">
      <Runner
        run={run}
        fighter={run.hacker.character && fighter}
        isHarmReal
        onEdit={(edit) => send(sciFi.editRun(edit))}
        onEnd={() => send(sciFi.endRun())}
      />
    </Card>
  );
}
