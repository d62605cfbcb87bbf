import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { TableView } from '../../engine/table/view';
import type { TableStore } from '../../stores/table/types';
import { restWhileOffScreen } from '../../stores/visibility';
import { ActionBar } from '../controls/action-bar';
import { BetweenTurns } from '../controls/between-turns';
import { pressHotkey } from '../controls/hotkeys';
import { useDisplay } from '../display/context';
import { Frame, type FrameProps } from '../display/frame';
import { Icon } from '../icon';
import { Felt } from '../table/felt';
import { LiveTimer } from './live-timer';

/** The seat whose countdown shows: the one to act, or the one that has just run out of time. */
function timedSeat({ toAct, log }: TableView): number | null {
  const last = log.at(-1);
  return toAct ?? (last?.type === 'action' && last.timedOut ? last.seat : null);
}

function Game({ store }: { store: TableStore }) {
  const { strings, slots } = useDisplay();
  const { view: common, act, ...actions } = useStore(store);
  // Where several humans share one screen, each sees their own cards on their own turn.
  const passed = common.hotSeat && common.toAct !== null && !common.seats[common.toAct]?.bot;
  const view = passed ? actions.viewFor(common.toAct) : common;
  const Bar = slots.ActionBar ?? ActionBar;
  const paused = view.status === 'paused';
  const timed = timedSeat(view);

  return (
    <>
      <Felt
        view={view}
        bottomSeat={common.viewerSeat ?? 0}
        renderTimer={(seat) =>
          seat === timed && <LiveTimer store={store} seat={seat} paused={view.status !== 'playing'} />
        }
      >
        <div className="fk-tools" data-side="end">
          <button
            type="button"
            className="fk-tool"
            aria-label={paused ? strings.resume : strings.pause}
            aria-keyshortcuts="P"
            title={paused ? strings.resume : strings.pause}
            onClick={paused ? actions.resume : actions.pause}
          >
            <Icon name={paused ? 'play' : 'pause'} />
          </button>
        </div>
      </Felt>
      {(common.viewerSeat !== null || common.hotSeat) && (
        <Bar view={view} onAct={act}>
          <BetweenTurns view={view} actions={actions} />
        </Bar>
      )}
    </>
  );
}

/** A running store, drawn. */
export function LiveTable({
  store,
  runWhenHidden,
  children,
  ...rest
}: FrameProps & { store: TableStore; runWhenHidden?: boolean }) {
  const status = useStore(store, ({ view }) => view.status);
  const bigBlind = useStore(store, ({ view }) => view.bigBlind);
  const root = useRef<HTMLDivElement>(null);
  useEffect(
    () => (runWhenHidden ? undefined : restWhileOffScreen(store, root.current!)),
    [store, runWhenHidden],
  );
  return (
    <Frame
      ref={root}
      tabIndex={-1}
      onKeyDown={pressHotkey}
      bigBlind={bigBlind}
      data-status={status}
      {...rest}
    >
      <Game store={store} />
      {children}
    </Frame>
  );
}
