// The time of each of the shark's decisions, beside that of an exact equity calculation in the same run.
import { calculateEquity, shark, simulate } from '../dist/engine.js';
import { machine, median } from './race.js';

console.log(machine());
for (const [name, others] of [
  ['Heads-up', ['lag']],
  ['Six seats', ['tag', 'lag', 'maniac', 'calling-station', 'loose-fish']],
  ['Ten seats of callers', Array(9).fill('calling-station')],
]) {
  const times = [];
  const yardstick = [];
  const timed = {
    ...shark,
    decide(context, analysis) {
      const start = performance.now();
      const decision = shark.decide(context, analysis);
      times.push(performance.now() - start);
      return decision;
    },
  };
  function onProgress() {
    const start = performance.now();
    calculateEquity({ hands: ['AhKh', 'QsQd'] });
    yardstick.push(performance.now() - start);
  }
  simulate({ strategies: [timed, ...others], hands: 3000, seed: 1, onProgress });
  times.sort((a, b) => a - b);
  const [middle, p99, worst] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
  console.log(
    `${name}: ${times.length} decisions, median ${middle.toFixed(2)} ms, 99th percentile ${p99.toFixed(2)} ms (${(p99 / median(yardstick)).toFixed(1)} exact equities), longest ${worst.toFixed(0)} ms`,
  );
}
