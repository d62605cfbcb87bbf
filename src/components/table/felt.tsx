import type { ReactNode } from 'react';
import { isUnavailable } from '../../engine/table/choices';
import type { TableView } from '../../engine/table/view';
import { gameName } from '../i18n/sentences';
import { useDisplay } from '../i18n/use-display';
import { flag } from '../ui/attributes';
import { Announcer } from './announcer';
import { Board } from './board';
import { Pot } from './pot';
import { Result } from './result';
import { SeatPlace } from './seat-place';
import { handKey } from './view-keys';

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

const isStud = ({ variant }: TableView) => variant === 'razz' || variant.startsWith('stud');

/** The cards, the chips and the players. */
function Play({ view, renderTimer, bottomSeat, onInspect }: FeltProps) {
  const display = useDisplay();
  const { seats, variant, winningCards } = view;
  const bottom = bottomSeat ?? view.viewerSeat ?? 0;
  const hand = handKey(view);
  return (
    <>
      <Board key={hand} cards={view.board} winningCards={winningCards} places={isStud(view) ? 0 : 5} />
      <Result view={view} />
      <Pot pots={view.pots} bets={seats.reduce((sum, seat) => sum + (seat?.bet ?? 0), 0)} />
      <div className="fk-game">{gameName(view, display)}</div>
      {seats.map((seat, index) => (
        <SeatPlace
          key={index}
          index={index}
          steps={(index - bottom + seats.length) % seats.length}
          count={seats.length}
          hand={hand}
          hasButton={view.button === index}
          seat={seat}
          joining={view.joining?.find((player) => player.seat === index)?.name}
          acting={view.toAct === index}
          own={view.viewerSeat === index}
          lowball={variant === 'razz'}
          winningCards={winningCards}
          timer={renderTimer?.(index)}
          onInspect={onInspect}
        />
      ))}
    </>
  );
}

interface FeltExtras {
  /** Shown in place of the table's own status. */
  warning?: string;
  children?: ReactNode;
}

/** The felt and everything on it. */
export function Felt({ view, warning, children, ...rest }: FeltProps & FeltExtras) {
  const { strings } = useDisplay();
  const { seats, status } = view;
  const notice = warning ?? (status === 'idle' || status === 'playing' ? null : strings.statuses[status]);
  const isKnown = !isUnavailable(view);

  return (
    <div
      className="fk-stage"
      data-seats={seats.length}
      data-crowded={flag(seats.length > 6)}
      data-stud={flag(isStud(view))}
    >
      <div className="fk-rail">
        <div className="fk-felt" />
      </div>
      {isKnown && <Play view={view} {...rest} />}
      <div className="fk-notice" role="status">
        {notice && <span data-warning={flag(warning)}>{notice}</span>}
      </div>
      {isKnown && <Announcer view={view} />}
      {children}
    </div>
  );
}
