import articles from 'virtual:articles';
import { describe, expect, test } from 'vitest';
import { classCostsOf, costsOf, figuresOf } from '../../engine/describe/figures.ts';
import { describeRequirements } from '../../engine/describe/requirements.ts';
import { withHomebrew } from '../../rules/homebrew.ts';
import { book, rules } from '../../testing/rules.ts';
import { compendiumOf } from './compendium.ts';
import { linksFrom } from './links.ts';
import { pagesOf } from './pages.ts';

const { pages, related, search } = compendiumOf(rules);
const entry = (address) => pages.get(address).item;
const names = (address, heading) =>
  related(pages.get(address))
    .get(heading)
    ?.map(({ name }) => name);

describe('pages', () => {
  test('each has its own plain address', () => {
    const addresses = pagesOf(rules, articles).map(({ address }) => address);
    expect(addresses).toEqual([...new Set(addresses)]);
    expect(addresses.filter((address) => !/^[a-z]+\/[a-z0-9-]+$/.test(address))).toEqual([]);
  });

  test('every link resolves', () => {
    const targets = [...pages.values()].flatMap((page) => linksFrom(rules, page).map(([, address]) => address));
    expect(targets.length).toBeGreaterThan(pages.size);
    expect(targets.filter((address) => !pages.has(address))).toEqual([]);
  });

  test('links run both ways', () => {
    expect(names('technology/target-lock', 'Depends on')).toEqual(['HUD']);
    expect(names('technology/hud', 'Unlocks')).toContain('Target Lock');
    expect(names('traits/night-vision', 'Granted by')).toEqual(['Lide', 'Feline']);
    expect(names('qualities/burst', 'Found on')).toContain('SMG');
    expect(names('rulings/r22', 'Applies to')).toContain('Spliced');
    expect(names('splices/feline', 'Depends on')).toEqual(['Genetic limit', 'Splices allowed']);
  });

  test('figures are the book’s', () => {
    expect(Object.fromEntries(figuresOf(rules, entry('weapons/rocket-pistol')))).toMatchObject({
      Damage: '80',
      Speed: '−40',
      Clip: '2',
      Range: 'Medium',
    });
    expect(costsOf(rules, entry('armour/flak-jacket'))).toEqual([['Price', '1,600 CR']]);
    expect(Object.fromEntries(costsOf(rules, entry('technology/digital-camouflage'), 2))).toMatchObject({
      Price: '9,000 CR',
      Power: '1 unit',
    });
    expect(Object.fromEntries(classCostsOf(rules, entry('classes/android')))).toMatchObject({
      'Genetic Potential': 'Closed',
      Social: '3',
      Computers: '1',
    });
  });

  test('requirements are given for a grade, or for every purchase', () => {
    expect(describeRequirements(rules, entry('cybernetics/mechanical-arm'), 3)).toEqual(['a cybernetic limit of 11']);
    expect(describeRequirements(rules, entry('genetics/natural-poison'))).toEqual([
      'a genetic limit of 11, and 4 more for each later purchase',
    ]);
  });
});

describe('search', () => {
  test.each([
    ['snipr rifle', 'Sniper Rifle'],
    ['flamethorwer', 'Flamethrower'],
    ['cohersion', 'Coercion'],
    ['mechancial arm', 'Mechanical Arm'],
    ['defense', 'Defence'],
    ['riot armor', 'Riot Armour'],
    ['yedig', "Yed'ig"],
    ['physical potential', 'Cybernetic Potential'],
    ['long knife', 'Longknife'],
    ['vacuum', 'Hazards'],
    ['r22', 'R22. The price of Spliced'],
    ['technomancy', 'Technomancy'],
    ['lucky stars', 'Sci-Fi Additions'],
    ['whisperb', 'Whisperblade'],
  ])('“%s” finds %s first', (query, name) => {
    expect(search(query)[0].name).toBe(name);
  });

  test('every name and alias finds its page among the first few', () => {
    const missed = [...pages.values()].flatMap((page) =>
      [page.name, ...(page.aliases ?? [])].filter((name) => !search(name).slice(0, 4).includes(page)),
    );
    expect(missed).toEqual([]);
  });

  test.each(['', '  ', '(*', 'zzqqxxjj', 'x'.repeat(5000)])('nonsense finds nothing (%#)', (query) => {
    expect(search(query)).toEqual([]);
  });

  test('homebrew is found only under the rules that have it', () => {
    const entries = [{ kind: 'race', id: 'vega.quorl', name: 'Quorlish', summary: 'Born between stations.' }];
    const own = compendiumOf(withHomebrew(book, [{ id: 'vega', name: 'Vega', entries }]));
    expect(own.search('quorlsh')[0].address).toBe('races/vega.quorl');
    expect(search('quorlish')).toEqual([]);
  });
});
