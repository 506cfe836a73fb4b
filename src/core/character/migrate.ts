import type { Character } from './schema.ts';

export const FILE_FORMAT: Character['format'] = 'beyond-science-character';
export const FILE_VERSION: Character['version'] = 1;

type Data = Record<string, unknown>;

/** The migration under n turns a version n file into version n + 1. Each returns a copy, so the original is kept. */
const MIGRATIONS: Record<number, (data: Data) => Data> = {};

export function isFromNewerRelease(data: Data): boolean {
  return Number.isInteger(data.version) && Number(data.version) > FILE_VERSION;
}

/** Brings an older file up to date. A version that never existed is left for the schema to refuse. */
export function migrate(data: Data): Data {
  const { version } = data;
  if (typeof version !== 'number') return data;
  const step = MIGRATIONS[version];
  return step ? migrate({ ...step(data), version: version + 1 }) : data;
}
