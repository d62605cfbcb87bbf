import { createRng, legalMoves, parseHandHistory, replayHand, shark } from '../../src/engine';
import { viewOfFrame } from '../../src/engine/history/views';
import { contextOf } from '../../src/engine/coach/context';

const kindOf = (action) => ({ check: 'call', bet: 'raise' })[action] ?? action;

/** Each of one player's decisions in a file: what they saw, and the kind of move that they made. */
export function decisionsOf(text, name = 'Pluribus') {
  return parseHandHistory(text).hands.flatMap((record, hand) => {
    const seat = record.players.findIndex((player) => player.name === name);
    const moves = record.actions.filter(({ action }) => action !== 'show' && action !== 'muck');
    return replayHand(record).flatMap((state, i) =>
      state.toAct === seat && seat >= 0
        ? {
            hand,
            view: viewOfFrame(record, state, seat, false),
            legal: legalMoves(state),
            kind: kindOf(moves[i].action),
          }
        : [],
    );
  });
}

/** Adds to each decision how often the shark, knowing nothing of the table, would fold, call and raise there. */
export function withSharksMix(decisions) {
  const rng = createRng('agreement');
  return decisions.map((decision) => {
    const mix = { fold: 0, call: 0, raise: 0 };
    const { details } = shark.decide(contextOf(decision.view, decision.legal, rng));
    for (const { action, frequency } of details.mix) mix[kindOf(action)] += frequency;
    return { ...decision, mix };
  });
}

const meanOf = (items, valueOf) => items.reduce((sum, item) => sum + valueOf(item), 0) / items.length;

/** How often the shark makes the same kind of move. */
export function agreement(decisions) {
  const share = (preflop) =>
    meanOf(
      decisions.filter(({ view }) => (view.street === 'preflop') === preflop),
      ({ mix, kind }) => mix[kind],
    );
  return { preflop: share(true), later: share(false) };
}

/** On each street, with a bet to face and without: both players' shares of folds, calls and raises, and the widest gap. */
export function sharesOfMoves(decisions) {
  return ['preflop', 'flop', 'turn', 'river'].flatMap((street) =>
    [true, false].map((facing) => {
      const made = decisions.filter(({ view, legal }) => view.street === street && legal.call > 0 === facing);
      const kinds = ['fold', 'call', 'raise'];
      const ours = kinds.map((each) => meanOf(made, ({ mix }) => mix[each]));
      const theirs = kinds.map((each) => meanOf(made, ({ kind }) => +(kind === each)));
      const gap = Math.max(...ours.map((share, i) => Math.abs(share - theirs[i])));
      return { street, facing, count: made.length, ours, theirs, gap };
    }),
  );
}

/** The share of hands in which they put chips in by choice before the flop, and in which they raised. */
export function loosenessOf(decisions, hands) {
  const share = (test) =>
    new Set(decisions.filter((made) => made.view.street === 'preflop' && test(made)).map(({ hand }) => hand))
      .size / hands;
  return {
    vpip: share(({ kind, legal }) => kind === 'raise' || (kind === 'call' && legal.call > 0)),
    pfr: share(({ kind }) => kind === 'raise'),
  };
}
