import { useState } from 'react';
import type { Action, LegalMoves, Move } from '../../engine/hand/types';
import type { TableView } from '../../engine/table/view';
import { flag } from '../ui/attributes';
import { useDisplay } from '../i18n/display';
import { BetSizer } from './bet-sizer';
import { useBetSize } from './use-bet-size';

interface TurnControlsProps {
  view: TableView;
  legal: LegalMoves;
  play: (move: Move) => void;
}

interface MoveButtonProps {
  action: Action;
  hotkey: string;
  label: string;
  amount?: string | false;
  /** A few words under the label. A screen reader has been told them already. */
  note?: string | false;
  /** It asks for a second press, which a key that bounces must not give. */
  confirms?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

function MoveButton({ action, hotkey, label, amount, note, confirms, disabled, onClick }: MoveButtonProps) {
  return (
    <button
      type="button"
      className="fk-move"
      data-action={action}
      aria-keyshortcuts={hotkey}
      aria-disabled={disabled || undefined}
      data-key-waits={flag(amount || confirms)}
      data-unavailable={flag(disabled)}
      onClick={onClick}
    >
      <span>{label}</span> {amount && <strong>{amount}</strong>}
      {note && <small aria-hidden="true">{note}</small>}
    </button>
  );
}

/** The controls of one turn. They are made anew for each, so a half-typed amount never carries over. */
export function TurnControls({ view, legal, play }: TurnControlsProps) {
  const { strings, chips } = useDisplay();
  const { call, bringIn } = legal;
  const own = view.seats[legal.seat];
  // An all-in for no more than the bring-in is the bring-in.
  const raise = legal.raise && legal.raise.max > (bringIn ?? 0) ? legal.raise : null;
  const size = useBetSize(raise ?? { min: 0, max: 0 }, view.bigBlind);
  const { amount } = size;

  const action = view.currentBet > 0 ? 'raise' : 'bet';
  const submit = () => amount !== null && play({ action, amount });
  const completing = view.street === 'third' && view.currentBet < view.bigBlind;
  const raiseLabel = completing
    ? strings.completeTo
    : action === 'raise'
      ? strings.raiseTo
      : strings.actions.bet;
  const passive = bringIn ? 'bring-in' : call > 0 ? 'call' : 'check';
  const price = bringIn ?? call;
  // A fold when checking is free is nearly always a slip, so it takes a second press.
  const [offeredCheck, setOfferedCheck] = useState(false);

  return (
    <>
      <div className="fk-moves" data-check-offered={flag(offeredCheck)}>
        <span className="fk-unseen" role="status">
          {offeredCheck && strings.checkIsFree}
        </span>
        {!bringIn && (
          <MoveButton
            key={String(offeredCheck)}
            action="fold"
            hotkey="F"
            confirms={offeredCheck}
            label={offeredCheck ? strings.foldAnyway : strings.actions.fold}
            onClick={() => (call > 0 || offeredCheck ? play({ action: 'fold' }) : setOfferedCheck(true))}
          />
        )}
        <MoveButton
          action={passive}
          hotkey="C"
          label={
            price > 0 && price === own?.stack
              ? `${strings.actions[passive]} ${strings.allIn.toLowerCase()}`
              : strings.actions[passive]
          }
          amount={price > 0 && chips(price)}
          note={offeredCheck && strings.checkIsFree}
          onClick={() => play({ action: passive })}
        />
        {raise && (
          <MoveButton
            action={action}
            hotkey="R"
            label={own && amount === own.stack + own.bet ? strings.allIn : raiseLabel}
            amount={amount !== null && chips(amount)}
            disabled={amount === null}
            onClick={submit}
          />
        )}
      </div>
      {raise && raise.min < raise.max && <BetSizer view={view} range={raise} size={size} onSubmit={submit} />}
    </>
  );
}
