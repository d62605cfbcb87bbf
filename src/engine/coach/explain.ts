/** Chooses the reason for the best option, from the figures that are shown beside it. */
import type { Motive } from '../bots/shark/options';
import { points, reasonFor, type Facts } from '../bots/shark/reasons';
import { isAggressive } from '../hand/move';
import type { ReasonId } from './reasons';
import type { AdviceOption } from './types';
import { boardPlays, type Question } from './weighing';

/** In points of equity: a hand that may be played slowly, one that often wins unimproved, and a bluff that has outs. */
const [TRAP, SHOWDOWN, OUTS] = [80, 40, 25];
/** A bet that gets fewer folds than this, in points, is not called a bluff. */
const FEW_FOLDS = 10;

function motiveOfBet(
  { folds = 0, equityIfCalled = 0 }: AdviceOption,
  { spot }: Question,
  equity: number,
): Motive {
  if (points(equityIfCalled) >= 50 || (points(folds) < FEW_FOLDS && points(equity) < 50)) return 'value';
  return spot.street > 0 && spot.street < 3 && points(equityIfCalled) > OUTS ? 'semi-bluff' : 'bluff';
}

function motiveOf(best: AdviceOption, question: Question, equity: number): Motive {
  const { spot, own, view } = question;
  const isUnraised = spot.street + spot.raises === 0;
  const { action, amount = 0 } = best.move;
  if (action === 'fold') return isUnraised ? 'weak' : 'price';
  if (!isAggressive(action)) return points(equity) >= TRAP && view.legal.raise ? 'trap' : 'odds';
  if (!isUnraised) return motiveOfBet(best, question, equity);
  return amount / view.bigBlind >= own.bet + spot.stack - 1e-9 ? 'shove' : 'open';
}

function whyCheck(options: readonly AdviceOption[], { spot }: Question, equity: number): ReasonId {
  const bets = options.filter(({ equityIfCalled }) => equityIfCalled !== undefined);
  if (spot.street === 0 || bets.length === 0) return 'check';
  if (points(equity) < SHOWDOWN) return 'checkWeak';
  return bets.every(({ equityIfCalled }) => points(equityIfCalled!) < 50) ? 'checkForShowdown' : 'check';
}

function breaksEven(options: readonly AdviceOption[], { equity, potOdds, laterBets }: Facts): boolean {
  const call = options.find(({ move }) => move.action === 'call');
  if (!call || laterBets || isAggressive(options[0].move.action)) return false;
  return points(equity) === points(potOdds) && Math.abs(call.ev) <= call.margin;
}

/** `motive` is that of the rule of thumb, where one chose the move. */
export function explain(
  options: readonly AdviceOption[],
  question: Question,
  facts: Facts,
  motive?: Motive,
): ReasonId {
  const [best] = options;
  if (boardPlays(question)) return 'boardPlays';
  if (breaksEven(options, facts)) return 'breakEven';
  const reason = reasonFor(best.move.action, motive ?? motiveOf(best, question, facts.equity), facts);
  const { lead, street } = question.spot;
  if (best.move.action === 'check' && lead === 'waiting' && street < 3) return 'checkToRaiser';
  return reason === 'check' ? whyCheck(options, question, facts.equity) : reason;
}
