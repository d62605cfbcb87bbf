// Measures the built-in bots against their targets, and fails where one is missed. It takes about ten minutes.
// Arguments name the parts to run; --seed picks other deals.
import { parseArgs } from 'node:util';
import { createRng, getStrategyForVariant, simulate } from '../src/engine';
import { ARCHETYPES, BANDS, figuresOf, withFiveTags } from '../tests/support/archetypes';
import { audit } from '../tests/support/audit';
import { pick, VARIANTS } from '../tests/support/random-play';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: 'report' } },
});
const { seed } = values;

function row(holds, ...cells) {
  console.log(`| ${cells.join(' | ')} |${holds ? '' : ' MISSED'}`);
  if (!holds) process.exitCode = 1;
}
const result = ({ bb100, ci95 }) => `${bb100.toFixed(0)} ± ${ci95.toFixed(0)}`;

const PARTS = {
  bands() {
    for (const id of ARCHETYPES) {
      const figures = figuresOf(
        simulate({ strategies: withFiveTags(id), hands: 20_000, seed }).players[0].stats,
      );
      const inside = figures.every((figure, i) => figure >= BANDS[id][i][0] && figure <= BANDS[id][i][1]);
      row(inside, id, ...figures.map((figure) => figure.toFixed(1)));
    }
  },

  classifier() {
    const rng = createRng(seed);
    const tables = 200;
    for (const id of ARCHETYPES) {
      const rates = [
        () => withFiveTags(id),
        () => [id, ...Array.from({ length: 5 }, () => pick(rng, ARCHETYPES))],
      ].map((seat) => {
        const named = Array.from(
          { length: tables },
          () => simulate({ strategies: seat(), hands: 198, seed: rng() }).players[0].classification,
        );
        return named.filter(({ archetype }) => archetype === id).length / tables;
      });
      row(Math.min(...rates) >= 0.85, id, ...rates.map((rate) => `${(rate * 100).toFixed(1)}%`));
    }
  },

  eight() {
    const { players } = simulate({ strategies: ARCHETYPES, hands: 200_000, seed });
    const best = Math.max(...players.map(({ bb100 }) => bb100));
    for (const player of players) {
      const loses = ['calling-station', 'loose-fish', 'maniac'].includes(player.name);
      row(
        loses ? player.bb100 + player.ci95 < 0 : (player.bb100 === best) === (player.name === 'monster-tag'),
        player.name,
        result(player),
      );
    }
  },

  variants() {
    const caller = { name: 'caller', decide: () => ({ action: 'call' }) };
    for (const variant of VARIANTS) {
      const results = ['random', caller].map(
        (other) =>
          simulate({ variant, strategies: [getStrategyForVariant(variant), other], hands: 10_000, seed })
            .players[0],
      );
      row(
        results.every(({ bb100, ci95 }) => bb100 > ci95),
        variant,
        ...results.map(result),
      );
    }
  },

  audit() {
    for (const variant of VARIANTS) {
      const { hands, decisions, faults } = audit(
        variant,
        variant === 'holdem' ? 1_000_000 : 20_000,
        createRng(seed),
      );
      row(
        faults.length === 0,
        variant,
        `${hands} hands`,
        `${decisions} decisions`,
        `${faults.length} faults`,
        ...faults.slice(0, 3),
      );
    }
  },
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name))
    throw new Error(`There is no part "${name}". These are: ${Object.keys(PARTS).join(', ')}.`);
  console.log(`\n${name}`);
  PARTS[name]();
}
