import type { ReactNode } from 'react';
import type { TableView } from '../../engine/table/view';
import { flag } from '../attributes';
import { Board } from '../cards/board';
import { useDisplay } from '../display/context';
import { gameName } from '../display/sentences';
import { Announcer } from './announcer';
import { Pot } from './pot';
import { Result } from './result';
import { Spot } from './spot';

export interface FeltProps {
  /** From a store, from `poseView`, or from a server of your own. */
  view: TableView;
  /** Drawn on every seat's avatar, given its number: the place for a `TimerRing`. */
  renderTimer?: (seat: number) => ReactNode;
  /** The seat to draw at the bottom. Default: the viewer's, or else the first. */
  bottomSeat?: number;
  /** Makes each seat a button, and hears which was pressed. */
  onInspect?: (seat: number) => void;
}

/** The felt and everything on it. */
export function Felt({
  view,
  renderTimer,
  bottomSeat,
  onInspect,
  children,
}: FeltProps & { children?: ReactNode }) {
  const display = useDisplay();
  const { seats, status, variant, handNumber, winningCards } = view;
  const bottom = bottomSeat ?? view.viewerSeat ?? 0;
  const stud = variant === 'razz' || variant.startsWith('stud');
  const notice = status === 'idle' || status === 'playing' ? null : display.strings.statuses[status];

  return (
    <div
      className="fk-stage"
      data-seats={seats.length}
      data-crowded={flag(seats.length > 6)}
      data-stud={flag(stud)}
    >
      <div className="fk-rail">
        <div className="fk-felt" />
      </div>
      <Board key={handNumber} cards={view.board} winningCards={winningCards} places={stud ? 0 : 5} />
      <Result view={view} />
      <Pot pots={view.pots} bets={seats.reduce((sum, seat) => sum + (seat?.bet ?? 0), 0)} />
      <div className="fk-game">{gameName(view, display)}</div>
      {seats.map((seat, index) => (
        <Spot
          key={index}
          index={index}
          steps={(index - bottom + seats.length) % seats.length}
          count={seats.length}
          handNumber={handNumber}
          hasButton={view.button === index}
          seat={seat}
          acting={view.toAct === index}
          own={view.viewerSeat === index}
          lowball={variant === 'razz'}
          winningCards={winningCards}
          timer={renderTimer?.(index)}
          onInspect={onInspect}
        />
      ))}
      <div className="fk-notice" role="status">
        {notice && <span>{notice}</span>}
      </div>
      <Announcer view={view} />
      {children}
    </div>
  );
}
