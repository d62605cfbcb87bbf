// Lets Node itself load the project's TypeScript: `node --import ./scripts/native-typescript.js`. It only strips the
// types. tsx would also name each function as it is made, which slows the engine's closures.
import { existsSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

// Node runs the hooks below in a thread of their own.
if (isMainThread) {
  register(import.meta.url);
  process.setSourceMapsEnabled(true);
}

export function resolve(specifier, context, next) {
  if (!specifier.startsWith('.') || !context.parentURL?.endsWith('.ts')) return next(specifier, context);
  const url = ['.ts', '/index.ts'].map((end) => new URL(specifier + end, context.parentURL)).find(existsSync);
  return next(url?.href ?? specifier, context);
}

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { transformSync } = await import('rolldown/utils');
  const path = fileURLToPath(url);
  const { code, map, errors } = transformSync(path, readFileSync(path, 'utf8'), { sourcemap: true });
  if (errors.length > 0) throw new SyntaxError(errors[0].message);
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source, shortCircuit: true };
}
