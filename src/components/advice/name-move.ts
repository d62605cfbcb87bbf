import type { AdviceOption } from '../../engine/coach/types';
import type { Move } from '../../engine/hand/types';
import type { TableView } from '../../engine/table/view';
import type { Display } from '../i18n/display';

/** A move as its button names it, such as "Raise to 60". A call that has an `amount` shows it. */
export function nameMove({ action, amount }: Move, { strings, exactChips }: Display, allIn = false): string {
  const verb = action === 'raise' ? strings.raiseTo : strings.actions[action];
  const name = allIn && action !== 'call' ? strings.allIn : verb;
  return amount ? `${name} ${exactChips(amount)}` : name;
}

/** One of the coach's options by name. With the turn's `view`, a call shows its price. */
export function nameOption({ move, allIn }: AdviceOption, display: Display, view?: TableView): string {
  const amount = move.action === 'call' ? view?.legal?.call : move.amount;
  return nameMove({ action: move.action, amount }, display, allIn);
}
