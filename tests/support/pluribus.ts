import { createRng, legalMoves, parseHandHistory, replayHand, shark } from '../../src/engine';
import { viewOfFrame } from '../../src/engine/history/views';
import { contextOf } from '../../src/engine/bots/shark/context';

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

/** How often the shark, knowing nothing of the table, makes the same kind of move. */
export function agreement(decisions) {
  const rng = createRng('agreement');
  const same = decisions.map(
    ({ view, legal, kind }) => kindOf(shark.decide(contextOf(view, legal, rng)).action) === kind,
  );
  const share = (preflop) => {
    const part = same.filter((_, i) => (decisions[i].view.street === 'preflop') === preflop);
    return part.filter(Boolean).length / part.length;
  };
  return { preflop: share(true), later: share(false) };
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
