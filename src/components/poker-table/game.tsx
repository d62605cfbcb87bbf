import { useState } from 'react';
import { useStore } from 'zustand';
import type { TableView } from '../../engine/table/view';
import { ActionBar } from '../controls/action-bar';
import { BetweenTurns } from '../controls/between-turns';
import { FailedMoves } from '../controls/pre-actions';
import { TapGuard } from '../controls/use-tap-guard';
import { useDisplay } from '../i18n/use-display';
import { Felt } from '../table/felt';
import { useRecentHands } from '../table/hand-log';
import { SeatHud } from '../table/seat-hud';
import { useSlots } from '../table/slots';
import { pricesKey } from '../table/view-keys';
import { Button } from '../ui/button';
import { Sheet, Tool } from '../ui/sheet';
import { LiveTimer } from './live-timer';
import { Settings, type SettingsProps } from './settings';
import { HANDS_LOGGED, TableLog } from './table-log';
import { useReplay } from './use-replay';
import { useWarning } from './use-warning';

/** The seat whose countdown shows: the one to act, or the one that has just run out of time. */
function timedSeat({ toAct, log }: TableView): number | null {
  const last = log.at(-1);
  return toAct ?? (last?.type === 'action' && last.timedOut ? last.seat : null);
}

/** The felt, its tools and sheets, and the action bar. */
export function Game({ client, ...settings }: SettingsProps) {
  const { strings, nameOf } = useDisplay();
  const slots = useSlots();
  const { view, can, history, connection, isSending, refusal, failedMoves = 0 } = useStore(client);
  const { local } = client;
  const warning = useWarning(connection, refusal);
  const hands = useRecentHands(view, HANDS_LOGGED);

  /** The open sheet; a number is that seat's HUD. */
  const [sheet, setSheet] = useState<'log' | 'settings' | number | null>(null);
  const toggle = (chosen: typeof sheet) => setSheet(chosen === sheet ? null : chosen);
  const close = () => setSheet(null);
  const inspected = typeof sheet === 'number' ? view.seats[sheet] : null;

  const { Replay, open: replay, close: closeReplay } = useReplay(client);
  if (Replay) return <Replay history={history} onClose={closeReplay} />;

  const Bar = slots.ActionBar ?? ActionBar;
  const bar = (
    <Bar view={view} onAct={client.act} {...(isSending && { 'aria-busy': true })}>
      <BetweenTurns view={view} can={can} send={client.send} onSkip={local?.skipHand} />
    </Bar>
  );
  const guardedBar = slots.ActionBar ? <TapGuard prices={pricesKey(view)}>{bar}</TapGuard> : bar;
  const hasBar = view.viewerSeat !== null || view.hotSeat || can.sit || can.leave;
  const paused = view.status === 'paused';
  const timed = timedSeat(view);
  const isTicking = view.status === 'playing' && connection === 'connected';

  return (
    <>
      <Felt
        view={view}
        warning={warning}
        // In a hot seat the viewer changes with each turn, and the table must not turn with them.
        bottomSeat={view.hotSeat ? 0 : (view.viewerSeat ?? 0)}
        renderTimer={(seat) =>
          seat === timed && <LiveTimer countdown={client.countdown} seat={seat} paused={!isTicking} />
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
          {local && (
            <Tool
              icon={paused ? 'play' : 'pause'}
              label={paused ? strings.resume : strings.pause}
              hotkey="P"
              onClick={paused ? local.resume : local.pause}
            />
          )}
          <Tool
            icon="settings"
            label={strings.settings}
            expanded={sheet === 'settings'}
            onClick={() => toggle('settings')}
          />
        </div>
        {local && view.status === 'locked' && (
          <Button primary className="fk-button fk-take-over" onClick={local.takeOver}>
            {strings.takeOver}
          </Button>
        )}
        {sheet === 'log' && (
          <Sheet title={strings.handLog} side="start" onClose={close}>
            <TableLog view={view} watched={hands} history={history} />
          </Sheet>
        )}
        {sheet === 'settings' && (
          <Sheet title={strings.settings} side="end" onClose={close}>
            <Settings client={client} {...settings} onClose={close} />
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
      <FailedMoves.Provider value={failedMoves}>{hasBar && guardedBar}</FailedMoves.Provider>
    </>
  );
}
