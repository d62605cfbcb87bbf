import { forwardRef, type HTMLAttributes, type ReactNode } from 'react';
import type { Card } from '../../engine/cards/card';
import type { SeatView } from '../../engine/table/view';
import { useDisplay } from '../i18n/use-display';
import { classes, flag } from '../ui/attributes';
import { useLingering } from '../ui/use-lingering';
import { Avatar } from './avatar';
import { CardRow } from './card-row';
import { SeatTag } from './seat-tag';
import { useSlots } from './slots';
import { TiltBadge } from './tilt-badge';

/** What `Seat` takes. */
export interface SeatProps extends HTMLAttributes<HTMLDivElement> {
  /** One of `view.seats`; `null` draws an empty seat. */
  seat: SeatView | null;
  /** For an empty seat, the name of someone who takes it when this hand ends. */
  joining?: string;
  /** It is this seat's turn. */
  acting?: boolean;
  /** This is the viewer's seat, so its hand is named in full. */
  own?: boolean;
  /** The game is razz, so hands are named as lows. */
  lowball?: boolean;
  /** Cards to light up; the rest are dimmed. */
  winningCards?: readonly Card[];
  /** Drawn over the avatar: the place for a `TimerRing`. */
  timer?: ReactNode;
  /** Makes the seat a button, to open its HUD. */
  onInspect?: () => void;
}

function HoleCards({ seat, winningCards }: { seat: SeatView; winningCards: SeatProps['winningCards'] }) {
  const held = useLingering(seat.cards.length);
  const thrown = seat.cards.length === 0 && (seat.state === 'folded' || seat.state === 'mucked');
  const cards = thrown ? Array<null>(held).fill(null) : seat.cards;
  return (
    <div className="fk-hole" data-count={cards.length} data-thrown={flag(thrown)} aria-hidden={thrown}>
      <CardRow
        cards={cards}
        faceUp={seat.faceUp}
        winningCards={seat.state === 'folded' ? [] : winningCards}
      />
    </div>
  );
}

/** One player: cards, avatar, name, stack, last action and tilt. */
export const Seat = /* @__PURE__ */ forwardRef<HTMLDivElement, SeatProps>(function Seat(
  {
    seat,
    joining,
    acting,
    own,
    lowball = false,
    winningCards,
    timer,
    onInspect,
    className,
    children,
    ...rest
  },
  ref,
) {
  const { strings, chips, markBots, nameOf } = useDisplay();
  const slots = useSlots();
  const shared = { ref, ...rest, className: classes('fk-seat', className) };
  if (!seat) {
    return (
      <div data-state="empty" {...shared}>
        <div className="fk-plate">
          {joining === undefined ? (
            strings.emptySeat
          ) : (
            <div className="fk-plate-text">
              <bdi className="fk-name">{nameOf({ name: joining })}</bdi>
              <span>{strings.joining}</span>
            </div>
          )}
          {children}
        </div>
      </div>
    );
  }

  const AvatarSlot = slots.Avatar ?? Avatar;
  const { hand, tilt, tiltLabel, state } = seat;
  const name = nameOf(seat);
  const mood = tilt >= 2 ? 'tilted' : seat.mood;
  const named = own && hand && !seat.faceUp[0] && (state === 'playing' || state === 'all-in');
  return (
    <div
      role="group"
      aria-label={name}
      data-state={state}
      data-mood={mood}
      data-acting={flag(acting)}
      data-own={flag(own)}
      data-bot={flag(seat.bot)}
      data-winner={flag(seat.won > 0)}
      {...shared}
    >
      <HoleCards seat={seat} winningCards={winningCards} />
      <div className="fk-plate">
        <div className="fk-portrait">
          <AvatarSlot name={name} src={seat.avatar} mood={mood} />
          {timer}
          {seat.bot && markBots && <span className="fk-bot-mark">{strings.bot}</span>}
        </div>
        <div className="fk-plate-text">
          <bdi className="fk-name" title={name}>
            {name}
          </bdi>
          <span className="fk-stack">{chips(seat.stack)}</span>
        </div>
        {children}
      </div>
      <div className="fk-tags">
        {tiltLabel !== 'calm' && tilt > 0 && <TiltBadge level={tilt} label={tiltLabel} />}
        <SeatTag seat={seat} lowball={lowball} />
        {named && (
          <span className="fk-tag" data-kind="own-hand">
            {strings.handName(hand, lowball)}
            {hand.low && ` · ${strings.handName(hand.low, true)}`}
          </span>
        )}
      </div>
      {onInspect && (
        <button type="button" className="fk-inspect" aria-label={strings.inspect(name)} onClick={onInspect} />
      )}
    </div>
  );
});
