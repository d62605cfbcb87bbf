import { checkFunction } from '../../engine/checks';
import { checkSeed, keyFromRng, keyFromSeed, type Rng } from '../../engine/rng';
import { SECRET_BYTES, type TableKey } from '../../engine/table/streams';
import type { Clock } from './clock';

/** Where a store gets its random numbers and its time. Each is read once. */
export interface RngAndClock {
  /** The same seed deals the same cards, so whoever guesses it knows them. Read once. */
  seed?: number | string;
  /** A source of chance to use in place of a seed. Read once. */
  rng?: Rng;
  /** Read once. */
  clock?: Clock;
}

export function checkRngAndClock({ seed, rng, clock }: RngAndClock): void {
  if (seed !== undefined) checkSeed(seed);
  if (rng !== undefined) checkFunction('rng', rng);
  for (const name of clock ? (['now', 'setTimeout', 'clearTimeout'] as const) : [])
    checkFunction(`clock.${name}`, Reflect.get(clock!, name));
}

export function drawKey({ seed, rng }: RngAndClock): TableKey {
  if (seed !== undefined) return keyFromSeed(seed);
  return rng ? keyFromRng(rng) : { secret: [...crypto.getRandomValues(new Uint8Array(SECRET_BYTES))] };
}
