import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCharacter } from '#testing/arbitraries.ts';
import { linkTo, linkToCharacter } from './link.ts';
import { completedFrom } from './partial-copy.ts';
import { readCharacterFile, readCharacterText } from './read-character.ts';

const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const mara = JSON.parse(sample('v1-mara-voss.json'));
const APP = 'https://example.org/app/';
const link = await linkToCharacter(APP, mara);
const why = async (text) => (await readCharacterText(text)).unreadable;

test('a link carries any character whole', async () => {
  for (const character of fc.sample(anyCharacter, { seed: 4, numRuns: 40 })) {
    const plain = JSON.parse(JSON.stringify({ ...character, name: 'Семь 七 🚀', later: { key: 1 } }));
    expect(await readCharacterText(await linkToCharacter(APP, plain))).toEqual({ character: plain });
  }
});

test('the frozen version 1 link opens', async () => {
  expect(await readCharacterFile(new Blob([sample('v1-link.txt')]))).toEqual({ character: mara });
});

test.each([
  ['in a sentence', `Here she is: <${link}>. 2 levels so far!`],
  ['wrapped and quoted by a mail program', link.replaceAll(/.{72}/g, '$&\r\n> ')],
  ['after a name in braces', `{GM} here: ${link}`],
  ['with its # escaped', link.replace('#', '%23')],
  ['with Markdown’s escapes', link.replaceAll(/[_.-]/g, '\\$&')],
  ['in Markdown, labelled with itself', `[${link}](${link})`],
  ['in Markdown, labelled with its beginning', `[${link.slice(0, 60)}…](${link})`],
  ['inside a link checker’s address', `https://safelinks.example/?url=${encodeURIComponent(link)}&data=05`],
  [
    'inside two link checkers’',
    `https://a.example/?u=${encodeURIComponent(`https://b.example/?u=${encodeURIComponent(link)}`)}`,
  ],
  ['with a star for its #', `https://checker.example/v3/__${link.replace('#', '*')}__;Iw!!x$`],
  ['with zero-width spaces', link.replaceAll(/.{13}/g, '$&\u200B')],
  ['with soft hyphens, as an address bar gives them', encodeURI(link.replaceAll(/.{60}/g, '$&\u00AD'))],
  ['from a mail’s source', link.replaceAll(/.{75}/g, '$&=\r\n').replaceAll('_', '_<wbr>')],
  ['wrapped before its data', link.replace('shared', 'sha\nred')],
  ['after a per cent sign', `100% done: ${link}`],
])('it reads %s', async (_, text) => {
  expect(await readCharacterText(text)).toEqual({ character: mara });
});

test('a file of several links gives every character', async () => {
  const oru = { ...mara, name: 'Oru' };
  const text = `Mara: ${link}\nOru: ${await linkToCharacter(APP, oru)}\nMara again: ${link}`;
  expect(await readCharacterFile(new Blob([text]))).toEqual({ character: mara, others: [{ character: oru }] });
});

test('a link that has its end, but lost its underscores to italics, is not called cut short', async () => {
  expect(await why(link.replaceAll('_', ''))).toContain('been lost');
});

test('the address of a page points to Share', async () => {
  expect(await why(`${APP}#/characters/mara/sheet`)).toContain('press Share');
});

test('a link cut anywhere says so', async () => {
  for (let end = link.indexOf('/shared/') + 8; end < link.length; end += 1) {
    expect(await why(link.slice(0, end))).toContain('cut short');
  }
});

test('a changed letter, a newer version and a swelling link each have their message', async () => {
  const at = link.length - 200;
  expect(await why(link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1))).toContain('damaged');
  expect(await why(link.replace('/shared/1.', '/shared/2.'))).toContain('newer version');
  const bomb = deflateSync(Buffer.alloc(30_000_000, ' ')).toString('base64url');
  expect(await why(`${APP}#/shared/1.${bomb}.${bomb.length}`)).toContain('10 MB');
  expect(await why(await linkTo(APP, { ...mara, name: 5 }))).toContain('name');
});

test('private notes and the portrait stay out, and come back when the copy replaces the original', async () => {
  const local = { ...mara, notes: 'A spy', notesPrivate: true, portrait: 'data:image/png;base64,AAAA' };
  const { character: copy } = await readCharacterText(await linkToCharacter(APP, local));
  expect(copy).toEqual({ ...mara, notesPrivate: true });
  expect(completedFrom(local, { ...copy, name: 'Mara II' })).toEqual({ ...local, name: 'Mara II' });
  expect(completedFrom(local, { ...copy, notes: 'Newer' }).notes).toBe('Newer');
  expect(completedFrom({ ...mara, notes: 'Deleted since' }, mara)).toEqual(mara);
});
