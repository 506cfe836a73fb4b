import { format } from 'prettier';
import { expect, test } from 'vitest';
import { bookWithModules } from '#testing/modules.ts';

function rulingsPage({ pack, rulings }) {
  const sections = [...new Set(rulings.map(({ topic }) => topic))].flatMap((topic) => [
    `## ${String(topic)}`,
    ...rulings.filter((one) => one.topic === topic).flatMap(({ id, title, text }) => [`### ${id}. ${title}`, text]),
  ]);
  const introduction = [
    pack.optional ? `# Rulings for ${pack.name}` : '# Rulings',
    `<!-- Generated from rules-data/${pack.id}/rulings.yaml. Edit that file, then run \`npm run docs\`. -->`,
    'How a character is computed where the books are silent, unclear or at odds. The app and the `sheet` command cite these rulings by number.',
    ...(pack.attribution ? [pack.attribution] : []),
  ];
  return format([...introduction, ...sections].join('\n\n'), {
    parser: 'markdown',
    printWidth: 120,
    proseWrap: 'always',
  });
}

const pages = bookWithModules
  .filter(({ rulings }) => rulings)
  .map((pack) => ({ pack, file: pack.pack.optional ? `rulings-${pack.pack.id}.md` : 'rulings.md' }));

test.each(pages)('docs/$file matches the rules data (`npm run docs` rewrites it)', async ({ file, pack }) => {
  await expect(await rulingsPage(pack)).toMatchFileSnapshot(`../../../docs/${file}`);
});
