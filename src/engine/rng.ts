import { refuse } from './checks';

/** A source of chance: each call gives a number from 0 up to 1, as `Math.random` does. */
export type Rng = () => number;

/** The 128 bits that a seed or a host's rng comes to. */
export type Key = readonly [number, number, number, number];

const TWO_32 = 2 ** 32;

/** A bijection on 32 bits in which every input bit moves about half of the output bits. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}

/**
 * One of a key's independent streams, named by up to three integers. The generator is sfc32: fast and
 * statistically sound, but not cryptographic.
 */
export function stream(key: Key, purpose: number, first = 0, second = 0): Rng {
  let a = scramble(key[0] ^ purpose);
  let b = scramble(key[1] + first + a);
  let c = scramble(key[2] + second + b);
  let counter = scramble(key[3] + c);
  const next = () => {
    const sum = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / TWO_32;
  };
  for (let i = 0; i < 4; i++) next();
  return next;
}

export function checkSeed(seed: unknown): void {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) refuse('seed', 'a finite number or a string', seed);
}

export function keyFromSeed(seed: number | string): Key {
  checkSeed(seed);
  const text = String(seed);
  const word = (lane: number) => {
    let hash = scramble(lane);
    for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i));
    return hash >>> 0;
  };
  return [word(1), word(2), word(3), word(4)];
}

export function keyFromRng(rng: Rng): Key {
  const word = () => randomBelow(rng, TWO_32);
  return [word(), word(), word(), word()];
}

/** A seeded source of chance. The same seed gives the same numbers on every platform. */
export function createRng(seed: number | string): Rng {
  return stream(keyFromSeed(seed), 0);
}

/** A whole number from 0 to `bound - 1`. A stub that returns exactly 1 gets the highest. */
export function randomBelow(rng: Rng, bound: number): number {
  const chance = rng();
  if (chance >= 0 && chance < 1) return Math.floor(chance * bound);
  return chance === 1 ? bound - 1 : refuse('What rng returns', 'a number from 0 to 1', chance);
}
