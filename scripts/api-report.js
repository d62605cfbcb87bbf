// Writes the public surface to api/, from the built declarations. With --check it only compares, so that a change is always deliberate.
// It also refuses an export with no TSDoc, and `any` anywhere.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';

const ENTRIES = {
  feltkit: 'index',
  'feltkit/engine': 'engine',
  'feltkit/stores': 'stores',
  'feltkit/testing': 'testing',
  'feltkit/online': 'online',
  'feltkit/connect': 'connect',
  'feltkit/solver': 'solver',
  'feltkit/coach': 'coach',
  'feltkit/server': 'server',
};
const fileOf = (entry) => resolve(`dist/${entry}.d.ts`);

const program = ts.createProgram(Object.values(ENTRIES).map(fileOf), {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });
const faults = [];

const target = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);
const isOurs = (node) =>
  resolve(node.getSourceFile().fileName).startsWith(resolve('dist')) &&
  ts.isSourceFile(statementOf(node).parent ?? node);

/** TypeScript writes a union that it has inferred in double quotes, and in an order that varies from build to build. */
const withSortedUnions = (text) =>
  text.replace(/"[\w-]*"( \| "[\w-]*")+/g, (union) => union.split(' | ').sort().join(' | '));

/** Every declaration that an export leads to, whether or not it has a name in an entry. */
const declarations = new Map();
function collect(symbol) {
  for (const node of (symbol.declarations ?? []).filter((node) => !ts.isSourceFile(node) && isOurs(node))) {
    if (declarations.has(node)) continue;
    declarations.set(
      node,
      withSortedUnions(printer.printNode(ts.EmitHint.Unspecified, statementOf(node), node.getSourceFile())),
    );
    ts.forEachChild(node, function visit(child) {
      if (child.kind === ts.SyntaxKind.AnyKeyword) faults.push(`${symbol.name} has an any.`);
      const named = ts.isIdentifier(child) && checker.getSymbolAtLocation(child);
      if (named) collect(target(named));
      ts.forEachChild(child, visit);
    });
  }
}

const lists = Object.entries(ENTRIES).map(([name, entry]) => {
  const names = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry))))
    .map((symbol) => {
      const real = target(symbol);
      collect(real);
      if (real.getDocumentationComment(checker).length === 0) faults.push(`${symbol.name} has no TSDoc.`);
      return real.flags & ts.SymbolFlags.Value ? symbol.name : `type ${symbol.name}`;
    });
  return `## ${name}\n\n${names.sort().join('\n')}\n`;
});

const namesIn = (path, pattern) => [...new Set(readFileSync(path, 'utf8').match(pattern))].sort().join('\n');
const element = readFileSync('src/element/attributes.ts', 'utf8')
  .match(/READERS[^{]*\{([^}]*)\}/)[1]
  .match(/(?<=^ {2}'?)[a-z-]+/gm);
const reports = {
  'exports.txt': `${lists.join('\n')}\n## CSS tokens\n\n${namesIn('dist/styles.css', /--fk-[a-z\d-]+/g)}\n\n## <poker-table>\n\n${element.sort().join('\n')}\n${namesIn('src/element/index.tsx', /(?<=: ')poker-[a-z-]+/g)}\n`,
  'types.txt': `${[...declarations]
    .sort(([a], [b]) => (a.name.text < b.name.text ? -1 : +(a.name.text > b.name.text)))
    .map(([, text]) => text)
    .join('\n\n')}\n`,
};

mkdirSync('api', { recursive: true });
for (const [name, text] of Object.entries(reports)) {
  const path = `api/${name}`;
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== text)
    faults.push(
      `The public surface differs from ${path}. If that is meant, run npm run api, and commit the change.`,
    );
}
for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
