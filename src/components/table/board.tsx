import { forwardRef, type HTMLAttributes } from 'react';
import type { Card } from '../../engine/cards/card';
import { useSmallPartDisplay } from '../i18n/display';
import { classes } from '../ui/attributes';
import { CardRow } from './card-row';

/** What `Board` takes. */
export interface BoardProps extends HTMLAttributes<HTMLDivElement> {
  /** The community cards dealt so far. */
  cards: readonly Card[];
  /** Cards to light up; the rest are dimmed. */
  winningCards?: readonly Card[];
  /** How many places to mark out, so that a new card moves no other. Default 5. */
  places?: number;
}

/** The community cards. */
export const Board = /* @__PURE__ */ forwardRef<HTMLDivElement, BoardProps>(function Board(
  { cards, winningCards, places = 5, className, children, ...rest },
  ref,
) {
  const { strings } = useSmallPartDisplay();
  return (
    <div
      ref={ref}
      role="group"
      aria-label={strings.board}
      {...rest}
      className={classes('fk-board', className)}
    >
      <CardRow cards={cards} winningCards={winningCards} />
      {Array.from({ length: Math.max(0, places - cards.length) }, (_, i) => (
        <span key={cards.length + i} className="fk-vacancy" />
      ))}
      {children}
    </div>
  );
});
