// Runs the compiler's checks and ESLint on one TypeScript program, so that the types are worked out once.
import { ESLint } from 'eslint';
import ts from 'typescript';

const formatHost = {
  getCanonicalFileName: (name) => name,
  getCurrentDirectory: ts.sys.getCurrentDirectory,
  getNewLine: () => ts.sys.newLine,
};
const format = process.stdout.isTTY ? ts.formatDiagnosticsWithColorAndContext : ts.formatDiagnostics;

const config = ts.getParsedCommandLineOfConfigFile(ts.sys.resolvePath('tsconfig.json'), undefined, {
  ...ts.sys,
  onUnRecoverableConfigFileDiagnostic(diagnostic) {
    throw new Error(format([diagnostic], formatHost));
  },
});
const program = ts.createProgram({
  rootNames: config.fileNames,
  options: config.options,
  configFileParsingDiagnostics: ts.getConfigFileParsingDiagnostics(config),
});
const diagnostics = ts.getPreEmitDiagnostics(program);
process.stdout.write(format(diagnostics, formatHost));

const eslint = new ESLint({
  overrideConfig: {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: false, programs: [program] } },
  },
});
const results = await eslint.lintFiles(process.argv.length > 2 ? process.argv.slice(2) : '.');
process.stdout.write(await (await eslint.loadFormatter()).format(results));

// A warning fails too.
process.exitCode = diagnostics.length > 0 || results.some(({ messages }) => messages.length > 0) ? 1 : 0;
