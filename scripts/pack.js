import { execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Packs the last build into a folder as npm would publish it, and gives the tarball's path. */
export function pack(folder) {
  const copy = join(folder, 'package');
  for (const path of ['README.md', 'LICENSE', 'dist', 'src'])
    cpSync(path, join(copy, path), { recursive: true });
  // With no scripts, because some versions of npm would build again whatever they are told.
  const manifest = { ...JSON.parse(readFileSync('package.json', 'utf8')), scripts: undefined };
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
  return join(copy, execSync('npm pack . --silent', { cwd: copy, encoding: 'utf8' }).trim());
}
