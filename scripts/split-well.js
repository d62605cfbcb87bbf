// Small plugins for the ES modules, for hosts that bundle with esbuild and `splitting`. It puts each file in a chunk
// by which of the page's entries can reach it, and counts every `import()` in the package as an entry, used or not.
// Other bundlers drop the files that these add. `npm run size` shows what each is worth.
import { posix, resolve } from 'node:path';
import { normalizePath } from 'vite';

const SOURCE = normalizePath(resolve('src'));
const inSource = (path) => posix.join(SOURCE, path);

/**
 * Gives each export of these entries a module that declares it: `exports/Seat.js`. To esbuild an entry that only passes
 * `Seat` on reaches Seat's file, and so a host that wants only `TimerRing` would fetch all that the replayer draws.
 */
function oneModulePerExport(entries) {
  const modules = new Map();
  return {
    name: 'one-module-per-export',
    // After the types have been stripped.
    enforce: 'post',
    resolveId: (id) => (modules.has(id) ? id : null),
    load: (id) => modules.get(id),
    transform(code, id) {
      if (!entries.includes(id)) return null;
      const lines = this.parse(code).body.flatMap(({ source, specifiers, start, end }) => {
        if (!source || !specifiers) return code.slice(start, end);
        const from = JSON.stringify(posix.join(posix.dirname(id), source.value));
        return specifiers.map(({ local, exported: { name } }) => {
          const own = inSource(`exports/${name}.js`);
          modules.set(own, `import { ${local.name} as value } from ${from}; export const ${name} = value;`);
          return `export { ${name} } from ${JSON.stringify(own)};`;
        });
      });
      return lines.join('\n');
    },
  };
}

/**
 * Sends each `import()` through a module, `on-demand/…`, that also names what the page must have loaded by then. Without
 * that, esbuild cuts a table into a chunk for each set of on-demand modules that share some of it, and small files
 * compress badly. `loadedBy` maps a folder that calls `import()` to the module, without its extension, that it serves.
 */
function onDemandAfter(loadedBy) {
  const modules = new Map();
  return {
    name: 'on-demand-after',
    enforce: 'pre',
    async resolveId(specifier, importer, { kind }) {
      if (kind !== 'dynamic-import') return null;
      const folder = Object.keys(loadedBy).find((folder) => importer.startsWith(inSource(folder)));
      if (!folder) return null;
      const { id: target } = await this.resolve(specifier, importer);
      const { dir, name } = posix.parse(posix.relative(SOURCE, target));
      const own = inSource(`on-demand/${dir}/${name}.js`);
      const loaded = inSource(loadedBy[folder]);
      if (!(await this.resolve(loaded))) this.error(`scripts/split-well.js names ${loaded}, which is gone.`);
      modules.set(own, { target, loaded: posix.relative(posix.dirname(own), loaded) });
      return own;
    },
    load: (id) => (modules.has(id) ? `export * from ${JSON.stringify(modules.get(id).target)};` : null),
    // As a footer, because this build would drop an import that names nothing, as the host's will.
    footer: ({ facadeModuleId: id }) =>
      modules.has(id) ? `export {} from "${modules.get(id).loaded}.js";` : '',
  };
}

/**
 * Where the build has copied in or dropped all that a file took from another, it leaves `import "./other.js"`. No
 * module of the package has side effects, so a host's bundler drops that line, and esbuild warns of each.
 */
const withoutBareImports = () => ({
  name: 'without-bare-imports',
  generateBundle(_, files) {
    for (const file of Object.values(files))
      if (file.type === 'chunk') file.code = file.code.replace(/^import "\.[^"]*\.js";\n/gm, '');
  },
});

export const splitWell = () => [
  withoutBareImports(),
  oneModulePerExport(['index.ts', 'stores/index.ts'].map(inSource)),
  onDemandAfter({
    'components/': 'components/poker-table/poker-table',
    'online/components/table/': 'online/components/table/online-table',
    'online/components/hands/': 'online/components/lobby/online-room',
    'stores/': 'stores/table/store',
  }),
];
