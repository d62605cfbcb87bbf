import { forwardRef, type HTMLAttributes } from 'react';
import { Felt, type FeltProps } from './felt';
import { Frame, type DisplayOptions } from './frame';

/** What `Table` takes. */
export interface TableProps extends FeltProps, DisplayOptions, HTMLAttributes<HTMLDivElement> {}

/**
 * Draws a view: felt, seats, cards and chips. It needs no store and knows no rules. Children, such as an
 * `ActionBar`, go under the felt and share its theme and words.
 */
export const Table = /* @__PURE__ */ forwardRef<HTMLDivElement, TableProps>(function Table(
  { view, renderTimer, bottomSeat, onInspect, children, ...rest },
  ref,
) {
  return (
    <Frame ref={ref} bigBlind={view.bigBlind} data-status={view.status} {...rest}>
      <Felt view={view} renderTimer={renderTimer} bottomSeat={bottomSeat} onInspect={onInspect} />
      {children}
    </Frame>
  );
});
