import { Copy, Download, Play, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { downloadRaw } from '#documents/screens/download-character.ts';
import { counted } from '#core/rules/format.ts';
import { useRules } from '#documents/screens/use-rules.ts';
import { Badge } from '#ui/badge.tsx';
import { Button, buttonClass } from '#ui/button.tsx';
import { IconButton } from '#ui/icon-button.tsx';
import { Icon } from '#ui/icon.tsx';
import { Notice } from '#ui/notice.tsx';
import { dataOf } from '#systems/sci-fi-additions/schema.ts';
import {
  allCountermeasures,
  computersOf,
  remarksOn,
  securityOf,
  systemName,
} from '#systems/sci-fi-additions/computers/design.ts';
import type { StoredSystem, System } from '#systems/sci-fi-additions/computers/schema.ts';
import { addSystem, duplicateSystem, storedSystems } from '#systems/sci-fi-additions/computers/store.ts';
import { removeDocuments } from '#documents/screens/remove-documents.ts';
import { designLink, runLink } from './links.ts';
import { useDocuments } from '#documents/screens/use-documents.ts';

export function deleteSystem(id: string, name: string): void {
  void removeDocuments([['computer', id]], `Deleted ${name}.`);
}

export function DamagedSystem({ id, raw }: { id: string; raw: unknown }): ReactElement {
  return (
    <Notice tone="error">
      <p>A system is damaged, or from a newer version of the app. It is kept just as it was found.</p>
      <div className="mt-2 flex flex-wrap gap-2">
        <Button size="sm" onClick={() => downloadRaw(raw, 'Rescued system')}>
          <Download /> Download
        </Button>
        <Button size="sm" onClick={() => deleteSystem(id, 'the damaged system')}>
          <Trash2 /> Delete
        </Button>
      </div>
    </Notice>
  );
}

export function SystemIcon({ system, className }: { system: System; className: string }): ReactElement {
  return system.network ? (
    <Icon name="mesh-network" className={className} />
  ) : (
    <Icon name="server-rack" className={className} />
  );
}

function SystemCard({ id, system }: { id: string; system: StoredSystem }): ReactElement {
  const rules = useRules();
  const name = systemName(system);
  const designs = allCountermeasures(rules, system.countermeasures).map(({ design }) => design);
  const effects = computersOf(rules).effects.filter((effect) => designs.some((design) => design.effect === effect.id));
  const faults = designs.flatMap((design) => remarksOn(rules, system, design)).filter(({ tone }) => tone !== 'hint');
  return (
    <li className="panel relative flex min-w-0 flex-col gap-2.5 p-4 transition-colors hover:border-line-strong">
      <div className="flex gap-3">
        <SystemIcon system={system} className="size-10 text-accent" />
        <div className="min-w-0 wrap-break-word">
          <h3 className="font-display text-lg/6 font-semibold">
            <Link href={designLink(id)} className="after:absolute after:inset-0">
              {name}
            </Link>
          </h3>
          <p className="text-xs text-muted">
            Level {securityOf(rules, system.level).level} {system.network ? 'network' : 'system'} ·{' '}
            {counted(designs.length, 'countermeasure')}
          </p>
        </div>
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {effects.map((effect) => (
          <Badge key={effect.id}>
            <Icon name={effect.icon} /> {effect.name}
          </Badge>
        ))}
        {faults.length > 0 && <Badge tone="warn">{counted(faults.length, 'thing')} to fix</Badge>}
      </div>
      <div className="mt-auto flex gap-1 *:relative">
        <Link href={runLink(id)} className={`${buttonClass({ size: 'sm' })} mr-auto`}>
          <Play /> {system.run ? 'Resume' : 'Break in'}
          <span className="sr-only">: {name}</span>
        </Link>
        <IconButton size="sm" label={`Duplicate ${name}`} onClick={() => duplicateSystem(system)}>
          <Copy />
        </IconButton>
        <IconButton size="sm" label={`Delete ${name}`} onClick={() => deleteSystem(id, name)}>
          <Trash2 />
        </IconButton>
      </div>
    </li>
  );
}

export function SystemList(): ReactElement {
  const [rules, listed, [, navigate]] = [useRules(), useDocuments(storedSystems), useLocation()];
  function add(system: System): void {
    const id = addSystem(system);
    if (id) navigate(designLink(id));
  }
  const readable = listed.filter((one) => 'data' in one);
  return (
    <section aria-label="Computer systems" className="space-y-3 pt-2">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="font-display text-xl font-semibold">Computer systems</h2>
          <p className="text-muted">Design a system or a network, then let a player break into it.</p>
        </div>
        <Button variant="primary" onClick={() => add({ name: '', level: 1 })}>
          <Plus /> New system
        </Button>
      </div>
      {listed.map((one) => 'raw' in one && <DamagedSystem key={one.id} {...one} />)}
      {readable.length > 0 && (
        <ul aria-label="Systems" className="grid grid-cols-[repeat(auto-fill,minmax(min(18rem,100%),1fr))] gap-3">
          {readable.map((one) => (
            <SystemCard key={one.id} id={one.id} system={one.data} />
          ))}
        </ul>
      )}
      <div role="group" aria-label="Ready-made systems" className="panel space-y-2.5 border-dashed p-4">
        <p className="text-muted">
          {listed.length === 0 && 'You have no systems yet. '}Start from a ready-made one, and change what you like.
        </p>
        <div className="grid gap-2 @md:grid-cols-2 @4xl:grid-cols-4">
          {dataOf(rules).systems.map((system, index) => (
            <button
              key={index}
              type="button"
              onClick={() => add(system)}
              className="flex items-center gap-2.5 rounded-lg border p-2.5 text-left transition-colors hover:border-accent"
            >
              <SystemIcon system={system} className="size-7 text-muted" />
              <span className="*:block">
                <b className="font-semibold">{system.name}</b>{' '}
                <span className="text-xs text-muted">Level {system.level}</span>
              </span>
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}
