/** Estimates a decision with three or more in the pot, by the shark's rules of thumb and with nothing read. */
import { rivalOf, weighMultiway } from '../bots/shark/multiway';
import type { Option } from '../bots/shark/options';
import { rangeAfter } from '../bots/shark/ranges';
import { moveOf } from '../bots/shark/think';
import type { Move } from '../hand/types';
import { withOtherOpenings } from './first-in';
import { marginOf, MARGINS } from './margins';
import { type Question, type Weighing } from './weighing';

/** The shark's caution has been cut from its values, and that is no reason to blame a player, up to this share of the pot. */
const MOST_CAUTION = 0.3;

/** The rules expect too many calls of a bet beyond this many pots. So it is worth less than the best other move, by a share of the excess. */
const OVERBET = { pots: 1.5, cost: 0.15 };

const excessOf = ({ added }: Option, { spot }: Question) =>
  Math.max(0, Math.min(added, spot.stack) - spot.toCall - OVERBET.pots * (spot.pot + spot.toCall));

/** Leaves out the overbets, but for the player's own, and gives their share of the mix to the best move that is left. */
function withoutOverbets(options: readonly Option[], question: Question, added?: number): Option[] {
  const usual = options.filter((option) => excessOf(option, question) === 0);
  const best = usual.reduce((top, option) => (option.value > top.value ? option : top));
  const left = usual.reduce((share, { frequency }) => share - frequency, 1);
  const own = options.filter((option) => option.added === added && !usual.includes(option));
  return [
    ...usual.map((option) =>
      option === best ? { ...option, frequency: option.frequency + Math.max(0, left) } : option,
    ),
    ...own.map((option) => {
      const value = Math.min(option.value, best.value - OVERBET.cost * excessOf(option, question));
      return { ...option, value, frequency: 0 };
    }),
  ];
}

const cautionIn = ({ margin = 0 }: Option, { spot }: Question) => Math.min(margin, MOST_CAUTION * spot.pot);

function marginFor(option: Option, move: Move, question: Question, call?: Option): number {
  const { street, raises } = question.spot;
  if (street === 0)
    return marginOf(
      question,
      raises > 0 ? MARGINS.multiwayPreflop : MARGINS.multiwayUnraised,
      move,
      option.value,
    );
  // A call's value has been cut, so a fold loses at least as much as it seems to.
  const caution = option.kind === 'fold' && call ? -cautionIn(call, question) : cautionIn(option, question);
  const value = excessOf(option, question) > 0 ? 0 : option.value;
  return marginOf(question, street === 3 ? MARGINS.multiwayRiver : MARGINS.multiway, move, value, caution);
}

/** `amount` is a bet or raise to weigh beside the usual sizes. */
export function estimateMultiway(question: Question, amount?: number): Weighing {
  const { hand, moves, own, spot, view, context } = question;
  const others = hand.players.filter((player) => player.live && player !== own);
  const rivals = others.map((player) => rivalOf(question, player, {}));
  const added = amount === undefined ? undefined : amount / view.bigBlind - own.bet;
  const isUnraised = spot.street + spot.raises === 0;
  const weighed = weighMultiway({
    ...question,
    rivals,
    also: added === undefined || isUnraised ? [] : [added],
  });
  const options = isUnraised
    ? withOtherOpenings(weighed, question, added)
    : spot.street > 0
      ? withoutOverbets(weighed, question, added)
      : weighed;

  const call = options.find(({ kind }) => kind === 'passive');
  const ownMoves = moves.filter(({ seat }) => seat === own.seat);
  return {
    moves: options.map((option) => {
      const { value: ev, frequency, motive } = option;
      const move = moveOf(option, question, context);
      return { move, ev, frequency, margin: marginFor(option, move, question, call), motive };
    }),
    ranges: new Map([
      [own.seat, rangeAfter(ownMoves, {}, [], hand.board)],
      ...rivals.map(({ player, range }) => [player.seat, range] as const),
    ]),
  };
}
