// Packs the last build once, and has publint and attw check the tarball.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { pack } from './pack.js';

const folder = '.cache/pack';
rmSync(folder, { recursive: true, force: true });
const tarball = pack(folder);

const checks = [
  `publint ${tarball} --strict`,
  `attw ${tarball} --profile node16 --exclude-entrypoints styles.css element`,
];
const failed = checks.filter((check) => spawnSync(check, { stdio: 'inherit', shell: true }).status !== 0);
process.exitCode = failed.length > 0 ? 1 : 0;
