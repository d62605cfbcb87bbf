import { memo } from 'react';
import { useDisplay } from '../display/context';
import { Seat, type SeatProps } from '../seat/seat';
import { Bet } from './bet';
import { placeOf } from './places';

interface SpotProps extends Omit<SeatProps, 'onInspect'> {
  index: number;
  /** How many seats to the left of the bottom one, out of `count`. */
  steps: number;
  count: number;
  /** Changes with each hand. */
  hand: string;
  hasButton: boolean;
  onInspect?: (seat: number) => void;
}

/** A seat in its place, with its bet and the button. A view keeps what has not changed, so most beats skip most spots. */
export const Spot = /* @__PURE__ */ memo(function Spot({
  index,
  steps,
  count,
  hand,
  hasButton,
  onInspect,
  ...rest
}: SpotProps) {
  const { strings, slots } = useDisplay();
  const SeatSlot = slots.Seat ?? Seat;
  return (
    <div className="fk-spot" {...placeOf(steps, count)}>
      <SeatSlot {...rest} onInspect={onInspect && (() => onInspect(index))} />
      {rest.seat && <Bet key={hand} seat={rest.seat} />}
      {hasButton && (
        <span className="fk-button-mark" role="img" aria-label={strings.button}>
          {strings.buttonMark}
        </span>
      )}
    </div>
  );
});
