import type { createAlarm } from '../clock';
import type { Gate } from '../table/runner';

/** What a lock is asked for with. */
export interface LockRequest {
  /** Take the key even if another store has it. */
  takeOver: boolean;
  /**
   * Call this when another store takes the key over. With `canSave`, this store saves once more and then releases
   * the lock, so let the other wait for that.
   */
  onTaken: (canSave: boolean) => void;
}

/** Somewhere to keep text by key. `localStorage` fits, and so does a wrapper around your own database. */
export interface AsyncStorage {
  getItem(key: string): Promise<string | null | undefined> | string | null | undefined;
  setItem(key: string, value: string): unknown;
  /** The kit itself never removes a save. */
  removeItem?(key: string): unknown;
  /** Gives the lock's release, or `null` where another store has the key. Default: the browser's Web Locks. */
  lock?(key: string, request: LockRequest): Promise<(() => unknown) | null>;
}

/** Whether and where a game is saved. Both are read once. */
export interface PersistOptions {
  /** The key to save under. The game then survives a reload, even mid-hand. */
  persist?: string;
  /** Default: the browser's IndexedDB. */
  storage?: AsyncStorage;
}

/** What a keeper needs from whatever it saves. */
export interface Keeping {
  key: string;
  storage: AsyncStorage | undefined;
  newAlarm: () => ReturnType<typeof createAlarm>;
  report: (error: unknown) => void;
  /** Runs a job in the store's own queue. */
  run: (job: () => void) => void;
  setGate: (gate: Gate) => void;
}

/** Saves one game under one key. */
export interface Keeper {
  /** Takes the key, loads what is there, and opens the gate. */
  open(takeOver?: boolean): void;
  save(): void;
  /** Saves, and gives the key up. */
  close(): void;
}
