// Measures each archetype's usual readings for the classifier, and writes them to observation/profiles.ts.
import { writeFileSync } from 'node:fs';
import { createRng } from '../src/engine';
import { resolveStrategy } from '../src/engine/bots/built-in';
import { readingsOf } from '../src/engine/observation/classify';
import { NO_COUNTS } from '../src/engine/observation/counts';
import { playHand } from '../src/engine/bots/simulation/driver';
import { keyFromSeed } from '../src/engine/rng';
import { createTable, step } from '../src/engine/table/step';
import { toNewcomer } from '../src/stores/strategies/seats';
import { ARCHETYPES } from '../tests/support/archetypes';
import { pick } from '../tests/support/random-play';

const TABLES = 40;
const HANDS = 400;
const rng = createRng('profiles');

/** Half the tables are five `tag`, and half are any five archetypes. */
function measure(id) {
  const total = { ...NO_COUNTS };
  for (let n = 0; n < TABLES; n++) {
    const seats = [id, ...Array.from({ length: 5 }, () => (n % 2 ? 'tag' : pick(rng, ARCHETYPES)))];
    const table = createTable(
      { spectatorPacing: false },
      seats.map((seat) => toNewcomer(new Map(), 'seat', seat)),
    );
    const run = { table: step(table, { type: 'start', key: keyFromSeed(`${id} ${n}`) }, 0).state, now: 0 };
    const plan = { stacks: seats.map(() => 1000) };
    for (let hand = 0; hand < HANDS; hand++)
      playHand(run, plan, ({ strategy }) => resolveStrategy(strategy), console.error);
    for (const [name, count] of Object.entries(run.table.seats[0].observed.counts)) total[name] += count;
  }
  return readingsOf(total).map(([value]) => Number(value.toFixed(2)));
}

const rows = ARCHETYPES.map((id) => `  ${id.includes('-') ? `'${id}'` : id}: [${measure(id).join(', ')}],`);
writeFileSync(
  'src/engine/observation/profiles.ts',
  `import type { Archetype } from './archetype';

/** Each archetype's usual readings, in the order of \`readingsOf\`. \`npm run profiles\` writes this file. */
export const PROFILES: Record<Archetype, readonly number[]> = {
${rows.join('\n')}
};
`,
);
