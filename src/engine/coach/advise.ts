/** Puts the advice for a turn together. */
import { explain } from './explain';
import { drawsIn, figuresOnly } from './figures-only';
import { rangeOf } from './likely-hands';
import { optionOf, rank, weigh } from './options';
import { SENTENCES } from './reasons';
import { isGradedGame, type TurnView } from './turn';
import type { Advice } from './types';
import { questionOf, type Steps } from './weighing';

/** With `solves` off, every value is an estimate, which takes a small part of the time. */
export function* adviseInSteps(view: TurnView, solves: boolean): Steps<Advice> {
  if (!isGradedGame(view)) return figuresOnly(view);
  const question = questionOf(view);
  const weighing = yield* weigh(question, solves);
  yield;
  const { moves, ranges, rivals, facts } = rank(question, weighing);
  yield;
  const options = moves.map((each) => optionOf(each, moves[0].ev - each.ev, question, rivals[0].range));
  options[0].grade = 'best';
  const reasonId = explain(options, question, facts, moves[0].motive);
  return {
    options,
    basis: weighing.solved ? 'solved' : 'estimated',
    equity: facts.equity,
    against: facts.random ? 'unread' : 'likely',
    opponents: facts.opponents,
    undecided: rivals.length - facts.opponents,
    potOdds: facts.potOdds,
    ...drawsIn(view),
    ranges: ranges.map(({ player, range }) => ({ seat: player.seat, ...rangeOf(range) })),
    reason: SENTENCES[reasonId],
    reasonId,
    ...(weighing.solved && { solved: weighing.solved }),
  };
}
