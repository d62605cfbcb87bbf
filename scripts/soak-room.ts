// A room for a simulated day, and then how its cost grows: npm run soak:room -- --tables 50 --hours 24
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { soakRoom } from '../tests/support/room-soak';

const { values } = parseArgs({
  options: { tables: { type: 'string', default: '50' }, hours: { type: 'string', default: '24' } },
});
const [tables, hours] = [Number(values.tables), Number(values.hours)];

const samples = [];
const result = await soakRoom({
  tables,
  hours,
  onHour(sample) {
    globalThis.gc();
    samples.push({ ...sample, heap: process.memoryUsage().heapUsed });
    const { hour, stored, bots, heap } = samples.at(-1);
    console.log(
      `hour ${hour}: heap ${(heap / 1e6).toFixed(1)} MB, stored ${Math.round(stored / 1e3)} kB, ${bots} bots`,
    );
  },
});
console.log(result);

// The first third is left out, while the pool and the list of sessions fill.
const third = Math.ceil(hours / 3);
for (const field of ['heap', 'stored']) {
  const mean = (part) => part.reduce((sum, sample) => sum + sample[field], 0) / part.length;
  const growth = mean(samples.slice(-third)) / mean(samples.slice(-2 * third, -third));
  console.log(`${field}: the last third is ${growth.toFixed(2)} times the one before`);
  assert(growth < 1.15, `${field} is growing`);
}

async function costOf(count) {
  const start = performance.now();
  const { hands } = await soakRoom({ tables: count, hours: 1 });
  return { ms: performance.now() - start, hands };
}
const [few, many] = [await costOf(tables / 5), await costOf(tables * 2)];
console.log(
  `${tables * 2} tables cost ${(many.ms / few.ms).toFixed(1)} times as much as ${tables / 5}, for ${(many.hands / few.hands).toFixed(1)} times the hands`,
);
