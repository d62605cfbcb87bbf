/** A table's randomness: one key, from which each shuffle, decision and delay gets its own stream of numbers. */
import { chacha20 } from '@noble/ciphers/chacha.js';
import { stream, type Key, type Rng } from '../rng';

// Each use of chance has a stream of its own, so that a seed deals the same cards whatever the bots do.
export const BUTTON_STREAM = 1;
export const SHUFFLE_STREAM = 2;
export const DECISION_STREAM = 3;
export const DELAY_STREAM = 4;
export const DUPLICATE_STREAM = 5;
export const ROOM_STREAM = 6;
export const ROOM_TABLE_STREAM = 7;
export const RANGE_STREAM = 8;

/** 256 random bits, as 32 bytes. No run of numbers from one of its streams tells anything about another. */
export interface SecretKey {
  readonly secret: readonly number[];
}

/** Where all of a table's chance comes from: a secret key, or else the key of a seed or of a host's rng. */
export type TableKey = SecretKey | Key;

export const SECRET_BYTES = 32;
const BLOCK_BYTES = 64;

/** The ChaCha20 key stream, four bytes at a time. The stream's name is the nonce. */
function secretStream({ secret }: SecretKey, name: readonly number[]): Rng {
  const nonce = new Uint8Array(12);
  name.forEach((part, index) => new DataView(nonce.buffer).setUint32(index * 4, part, true));
  let block: DataView;
  let bytesRead = 0;
  return () => {
    const offset = bytesRead % BLOCK_BYTES;
    if (offset === 0) {
      const zeros = new Uint8Array(BLOCK_BYTES);
      const bytes = chacha20(Uint8Array.from(secret), nonce, zeros, undefined, bytesRead / BLOCK_BYTES);
      block = new DataView(bytes.buffer);
    }
    bytesRead += 4;
    return block.getUint32(offset, true) / 2 ** 32;
  };
}

/** One of a table's independent streams, named by its purpose and up to two more integers. */
export function tableStream(key: TableKey, purpose: number, first = 0, second = 0): Rng {
  return 'secret' in key ? secretStream(key, [purpose, first, second]) : stream(key, purpose, first, second);
}
