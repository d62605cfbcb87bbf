import { createContext, useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { TableView } from '../../engine/table/view';
import type { Preferences } from '../../stores/client/preferences';
import type { TableStore } from '../../stores/table/types';
import { restWhileOffScreen } from '../../stores/runtime/visibility';
import { ActionBar } from '../controls/action-bar';
import { BetweenTurns } from '../controls/between-turns';
import { pressHotkey } from '../controls/hotkeys';
import { pricesKey } from '../table/view-keys';
import { TapGuard } from '../controls/use-tap-guard';
import { useDisplay } from '../i18n/display';
import { Frame, type FrameProps } from '../table/frame';
import { Button } from '../ui/button';
import { useRecentHands } from '../table/hand-log';
import { SeatHud } from '../table/seat-hud';
import { Sheet, Tool } from '../ui/sheet';
import { Felt } from '../table/felt';
import { LiveTimer } from './live-timer';
import { Settings } from './settings';
import { HANDS_LOGGED, TableLog } from './table-log';
import { useReplay } from './use-replay';
import { useSound } from './use-sound';
import { useSlots } from '../table/slots';

/** The table that a child, such as the coach, is inside. */
export const TableContext = /* @__PURE__ */ createContext<TableStore | null>(null);

/** The seat whose countdown shows: the one to act, or the one that has just run out of time. */
function timedSeat({ toAct, log }: TableView): number | null {
  const last = log.at(-1);
  return toAct ?? (last?.type === 'action' && last.timedOut ? last.seat : null);
}

interface GameProps {
  store: TableStore;
  preferences: Preferences;
  showSetup: boolean;
}

function Game({ store, preferences, showSetup }: GameProps) {
  const { strings, nameOf } = useDisplay();
  const slots = useSlots();
  const state = useStore(store);
  const common = state.view;
  // Where several humans share one screen, each sees their own cards on their own turn.
  const passed = common.hotSeat && common.toAct !== null && !common.seats[common.toAct]?.bot;
  const view = passed ? state.viewFor(common.toAct) : common;
  const hands = useRecentHands(common, HANDS_LOGGED);

  /** The open sheet; a number is that seat's HUD. */
  const [sheet, setSheet] = useState<'log' | 'settings' | number | null>(null);
  const toggle = (chosen: typeof sheet) => setSheet(chosen === sheet ? null : chosen);
  const close = () => setSheet(null);
  const inspected = typeof sheet === 'number' ? view.seats[sheet] : null;

  const Bar = slots.ActionBar ?? ActionBar;
  const bar = (
    <Bar view={view} onAct={state.act}>
      <BetweenTurns view={view} actions={state} />
    </Bar>
  );
  const guardedBar = slots.ActionBar ? <TapGuard prices={pricesKey(view)}>{bar}</TapGuard> : bar;
  const paused = view.status === 'paused';
  const timed = timedSeat(view);
  const { Replay, open: replay, close: closeReplay } = useReplay(store);
  if (Replay) return <Replay store={store} onClose={closeReplay} />;

  return (
    <>
      <Felt
        view={view}
        bottomSeat={common.viewerSeat ?? 0}
        renderTimer={(seat) =>
          seat === timed && <LiveTimer store={store} seat={seat} paused={view.status !== 'playing'} />
        }
        onInspect={setSheet}
      >
        <div className="fk-tools">
          <Tool
            icon="log"
            label={strings.handLog}
            hotkey="L"
            expanded={sheet === 'log'}
            onClick={() => toggle('log')}
          />
          {replay && <Tool icon="replay" label={strings.replayLast} onClick={replay} />}
        </div>
        <div className="fk-tools" data-side="end">
          <Tool
            icon={paused ? 'play' : 'pause'}
            label={paused ? strings.resume : strings.pause}
            hotkey="P"
            onClick={paused ? state.resume : state.pause}
          />
          <Tool
            icon="settings"
            label={strings.settings}
            expanded={sheet === 'settings'}
            onClick={() => toggle('settings')}
          />
        </div>
        {view.status === 'locked' && (
          <Button primary className="fk-button fk-take-over" onClick={state.takeOver}>
            {strings.takeOver}
          </Button>
        )}
        {sheet === 'log' && (
          <Sheet title={strings.handLog} side="start" onClose={close}>
            <TableLog view={view} watched={hands} history={state.history()} />
          </Sheet>
        )}
        {sheet === 'settings' && (
          <Sheet title={strings.settings} side="end" onClose={close}>
            <Settings state={state} preferences={preferences} showSetup={showSetup} />
          </Sheet>
        )}
        {inspected && (
          <Sheet key={sheet} title={nameOf(inspected)} side="end" onClose={close}>
            <SeatHud
              seat={inspected}
              role="region"
              aria-label={strings.inspect(nameOf(inspected))}
              tabIndex={0}
            />
          </Sheet>
        )}
      </Felt>
      {(common.viewerSeat !== null || common.hotSeat) && guardedBar}
    </>
  );
}

interface LiveTableProps extends FrameProps {
  store: TableStore;
  runWhenHidden?: boolean;
  sound?: boolean;
  showSetup?: boolean;
  /** Shown above the felt. */
  header?: ReactNode;
}

/** A running store, drawn. What the player chooses in the settings outlasts the props that it started from. */
export function LiveTable({
  store,
  runWhenHidden,
  fourColor,
  inBigBlinds,
  sound,
  showSetup = true,
  header,
  children,
  ...rest
}: LiveTableProps) {
  const status = useStore(store, ({ view }) => view.status);
  const bigBlind = useStore(store, ({ view }) => view.bigBlind);
  const chosen = useStore(store, (state) => state.preferences);
  const preferences = {
    fourColor: chosen.fourColor ?? fourColor,
    inBigBlinds: chosen.inBigBlinds ?? inBigBlinds,
    sound: chosen.sound ?? sound,
  };
  useSound(store, preferences.sound === true);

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
      fourColor={preferences.fourColor}
      inBigBlinds={preferences.inBigBlinds}
      data-status={status}
      {...rest}
    >
      {header}
      <Game store={store} preferences={preferences} showSetup={showSetup} />
      <TableContext.Provider value={store}>{children}</TableContext.Provider>
    </Frame>
  );
}
