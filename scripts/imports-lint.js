// The linter's rule for who may import what. It is JavaScript, since the linter loads it with plain Node.

/** Each imports only those before it. */
const SUBJECTS = 'core ui documents sheet builder gm play compendium roster systems cli app testing'.split(' ');

/** @param {string} path */
const isScreen = (path) => /^(ui|app)\/|\/screens\//.test(path);

/**
 * `file` and `target` are paths under src, unless the target is a package; `from` and `to` are their subjects.
 * @type {[(use: Record<'written' | 'file' | 'target' | 'from' | 'to', string>) => unknown, string][]}
 */
const RULES = [
  [({ written }) => written.startsWith('../'), 'Import it as #subject/file.ts.'],
  [
    ({ from, to, target }) => {
      const isOpen = to === 'systems' && (!isScreen(target) || target === 'systems/screens/registry.ts');
      return SUBJECTS.indexOf(to) > SUBJECTS.indexOf(from) && (!isOpen || from === 'core' || from === 'ui');
    },
    `Imports go one way: ${SUBJECTS.join(' < ')}. Only a system’s code outside its screens is open to those before it.`,
  ],
  [
    ({ file, target }) => !isScreen(file) && (isScreen(target) || /^(react|radix|wouter|lucide|zustand$)/.test(target)),
    'Outside a screens folder, code must run in Node.',
  ],
  [
    ({ from, target }) => from === 'systems' && /^builder\/(?!screens\/kit\/)/.test(target),
    'A system builds its step from the builder’s kit alone.',
  ],
  [
    ({ file, target }) => {
      const [, module] = /^systems\/(technomancy|sci-fi-additions)\//.exec(file) ?? [];
      return module && target.startsWith('systems/') && isScreen(target) && !target.startsWith(`systems/${module}/`);
    },
    'An optional module does not reach into another system’s screens.',
  ],
];

/** @param {{ filename: string, report: (fault: object) => void }} context */
function create(context) {
  const file = context.filename.replaceAll('\\', '/').split('/src/').at(-1);
  /** @param {{ source?: { value?: unknown } }} node */
  function check({ source }) {
    const written = source?.value;
    if (typeof written !== 'string') return;
    const target = written.startsWith('./') ? file.replace(/[^/]*$/, written.slice(2)) : written.replace(/^#/, '');
    const use = { written, file, target, from: file.split('/')[0], to: target.split('/')[0] };
    for (const [isBroken, message] of RULES) if (isBroken(use)) context.report({ node: source, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default { meta: { name: 'subjects' }, rules: { imports: { create } } };
