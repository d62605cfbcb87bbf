import type { Gate, Keeper } from '../saves/types';
import type { RoomTable } from './room-table';
import type { RoomStoreState } from './types';

/**
 * Whether a room runs, as for a table: started or stopped, held, shown by a component, loading or locked. Its tables
 * and its keeper follow. `onChange` is given the job of telling them.
 */
export function createLife(
  tables: Map<string, RoomTable>,
  keeper: Keeper | undefined,
  onChange: (apply: () => void) => void,
) {
  let life: 'idle' | 'running' | 'ended' = 'idle';
  let gate: Gate = null;
  let active = false;
  const holds = new Set<unknown>();
  const holders = new Set<object>();

  const status = (): RoomStoreState['status'] =>
    life !== 'running' ? life : (gate ?? (holds.size > 0 ? 'paused' : 'playing'));

  let told: string = life;

  function apply(): void {
    // A table that was stopped by itself stays so, until the whole room is started again.
    const changed = told !== life;
    told = life;
    for (const { runner } of Array.from(tables.values(), ({ core }) => core)) {
      runner.run(() => {
        runner.setGate(gate);
        runner.setHold('room', holds.size > 0);
        if (changed) runner.setLife(life);
      });
    }
  }

  function update(): void {
    if (active !== (life === 'running' && !holds.has('released'))) {
      active = !active;
      if (active) keeper?.open();
      else keeper?.close();
    }
    onChange(apply);
  }

  function setLife(state: typeof life): void {
    life = state;
    if (state === 'running') holds.delete('released');
    update();
  }

  return {
    status,
    start: () => setLife('running'),
    stop: () => setLife('ended'),
    takeOver: () => void (active && keeper?.open(true)),
    setGate(state: Gate) {
      gate = state;
      update();
    },
    retain: () => {
      const holder = {};
      holders.add(holder);
      holds.delete('released');
      setLife(life === 'idle' ? 'running' : life);
      return () => {
        if (!holders.delete(holder) || holders.size > 0) return;
        holds.add('released');
        update();
      };
    },
    hold: () => {
      const reason = {};
      holds.add(reason);
      update();
      return () => void (holds.delete(reason) && update());
    },
  };
}
