import { forwardRef, type HTMLAttributes } from 'react';
import { useSmallPartDisplay } from '../i18n/display';
import { classes, flag } from '../ui/attributes';
import { Chips } from './chips';

/** What `Pot` takes. */
export interface PotProps extends HTMLAttributes<HTMLDivElement> {
  /** The chips in the middle, main pot first. */
  pots: readonly { amount: number }[];
  /** The chips still in front of the players, which count toward the total. */
  bets?: number;
}

/** The pot's total, and each side pot once there is one. */
export const Pot = /* @__PURE__ */ forwardRef<HTMLDivElement, PotProps>(function Pot(
  { pots, bets = 0, className, children, ...rest },
  ref,
) {
  const { strings, chips, shortChips } = useSmallPartDisplay();
  const gathered = pots.reduce((sum, pot) => sum + pot.amount, 0);
  const state = gathered + bets === 0 ? 'empty' : pots.length > 1 ? 'split' : 'whole';
  return (
    <div ref={ref} data-state={state} {...rest} className={classes('fk-pot', className)}>
      {state !== 'empty' && (
        <div className="fk-pot-total">
          {gathered > 0 && <Chips amount={gathered} stacks={gathered + bets < 1e5 ? 3 : 1} />}
          <span className="fk-pill">
            <span className="fk-pot-label">{strings.pot}</span> {chips(gathered + bets)}
          </span>
        </div>
      )}
      {state === 'split' && (
        <div className="fk-side-pots" data-many={flag(pots.length > 3)}>
          {pots.map(({ amount }, index) => (
            <span key={index} className="fk-pill">
              <span className="fk-pot-label">{index === 0 ? strings.mainPot : strings.sidePot(index)}</span>{' '}
              {shortChips(amount)}
            </span>
          ))}
        </div>
      )}
      {children}
    </div>
  );
});
