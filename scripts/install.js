// Installs the dependencies if they are missing or older than the lock file, so that a fresh clone needs one command.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled() {
  return Object.entries(read('package-lock.json').packages).every(([path, { version, optional }]) => {
    if (path === '' || optional) return true;
    return existsSync(`${path}/package.json`) && read(`${path}/package.json`).version === version;
  });
}

if (!isInstalled()) {
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
