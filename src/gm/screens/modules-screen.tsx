import type { ComponentType, ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { Attribution } from '#sheet/screens/attribution.tsx';
import { DeskFrame } from './desk-frame.tsx';
import { BackLink, DeskHeading } from './desk-parts.tsx';
import { allOf, oneLine } from '#core/rules/format.ts';
import { type ModuleManifest, optionalModules } from '#core/rules/modules.ts';
import { loadedModule } from '#documents/modules.ts';
import { bookRules, rulesWith } from '#documents/rules.ts';
import { RulesContext, useModules, useShelf } from '#documents/screens/use-rules.ts';
import { Icon } from '#ui/icon.tsx';
import { ModuleReference } from './module-reference.tsx';

declare module '#documents/modules.ts' {
  interface LoadedModule {
    /** Its tools on the GM's desk. `address` is what follows the module's id. */
    Desk?: ComponentType<{ address: string }>;
  }
}

function ModuleList(): ReactElement {
  const { campaigns } = useShelf();
  return (
    <>
      <DeskHeading
        title="Optional modules"
        about={
          <>
            Rules from other games, joined to Beyond Science by a house rule of ours. Switch one on in a{' '}
            <Link href="/campaigns" className="link">
              campaign
            </Link>
            , or below the steps of a character who has none.
          </>
        }
      />
      <ul className="grid gap-3 @2xl:grid-cols-2">
        {optionalModules(bookRules).map(({ id, name, optional }) => {
          const names = campaigns.filter(({ rules }) => rules.modules?.includes(id)).map((one) => oneLine(one.name));
          return (
            <li key={id}>
              <Link
                href={`/modules/${id}`}
                className="panel flex h-full gap-3.5 p-4 transition-colors hover:border-accent"
              >
                <Icon name={optional.icon} className="size-11 text-accent" />
                <span className="min-w-0 space-y-1 *:block">
                  <b className="font-display text-lg font-semibold">{name}</b>
                  <span>{optional.summary}</span>
                  <span className="text-xs text-muted">
                    {optional.system} · {names.length > 0 ? `On in ${allOf(names)}` : 'On in no campaign'}
                  </span>
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function ModulePage({ module, address }: { module: ModuleManifest; address: string }): ReactElement {
  const { id, name, optional } = module;
  useModules([id]);
  const { pack, Desk } = loadedModule(id)!;
  return (
    <RulesContext value={rulesWith(undefined, [], [id])}>
      {!address && (
        <>
          <BackLink href="/modules">All modules</BackLink>
          <DeskHeading title={name} about={optional.summary} />
        </>
      )}
      {Desk && <Desk address={address} />}
      {!address && <ModuleReference pack={pack} />}
      <Attribution pack={module} className="text-xs text-muted" />
    </RulesContext>
  );
}

/** The GM's side of the optional modules. `address` belongs to the module's own tools. */
export function ModulesScreen({ id, address }: { id?: string; address: string }): ReactElement {
  const module = optionalModules(bookRules).find((one) => one.id === id);
  if (id && !module) return <Redirect replace to="/modules" />;
  return (
    <DeskFrame tab="modules" title={module?.name}>
      {module ? <ModulePage module={module} address={address} /> : <ModuleList />}
    </DeskFrame>
  );
}
