import { checkFunction } from '../engine/checks';
import { checkSeed, keyFromRng, keyFromSeed, type Key, type Rng } from '../engine/rng';
import type { Clock } from './clock';

/** Where chance and time come from. Each is read once. */
export interface Sources {
  /** The same seed deals the same cards. Read once. */
  seed?: number | string;
  /** A source of chance to use in place of a seed. Read once. */
  rng?: Rng;
  /** Read once. */
  clock?: Clock;
}

export function checkSources({ seed, rng, clock }: Sources): void {
  if (seed !== undefined) checkSeed(seed);
  if (rng !== undefined) checkFunction('rng', rng);
  for (const name of clock ? (['now', 'setTimeout', 'clearTimeout'] as const) : [])
    checkFunction(`clock.${name}`, Reflect.get(clock!, name));
}

export function drawKey({ seed, rng }: Sources): Key {
  if (seed !== undefined) return keyFromSeed(seed);
  return rng ? keyFromRng(rng) : ([...crypto.getRandomValues(new Uint32Array(4))] as unknown as Key);
}
