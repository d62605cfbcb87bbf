import { againstTwoCards, sampledEquity } from '../bots/analysis/standing';
import { chanceToHit } from '../bots/analysis';
import { findDraws } from '../bots/analysis/draws';
import { codesOf, isKnown } from '../cards/card';
import { rankingOf, score } from '../evaluation/score';
import type { Hand } from '../hand/types';
import { GAMES } from '../variants';

/** A hand's equity against one random hand, on a later street. */
function equityOf(hand: Hand, hole: readonly number[], board: readonly number[]): number {
  const { variant, tripsBeatStraight } = hand.setup.rules;
  const game = GAMES[variant];
  const ranking = rankingOf(game, tripsBeatStraight);
  if (game.holeCards > 2) return sampledEquity(game, ranking, hole, board, [], []);
  const { ahead } = againstTwoCards(game, ranking, score(game, ranking, hole, board), hole, board);
  return ahead + (1 - ahead) * chanceToHit(game, findDraws(game, hole, board, [], 0).outs, 5 - board.length);
}

/**
 * How many of a player's calls after the first street were far off the odds, where their cards were shown. A
 * bettor holds better than a random hand, so a call that lacks the odds even against a random one is far off.
 * Judging by the bettor's real cards instead would call every cooler a mistake.
 */
export function countBadCalls(hand: Hand, seat: number): number {
  const { shown, cards } = hand.players[seat];
  if (!shown || !isKnown(cards)) return 0;
  let bets = hand.players.map(() => 0);
  let pot = 0;
  let streets = 0;
  let held = 0;
  let board = 0;
  let mistakes = 0;
  for (const event of hand.log) {
    if (event.type === 'street') {
      if (streets++ > 0) bets = bets.map(() => 0);
      board += event.cards.length;
    } else if (event.type === 'deal' && event.seat === seat) held += event.cards.length;
    else if (event.type === 'return') pot -= event.amount;
    if (event.type !== 'post' && event.type !== 'action') continue;

    const raises = event.type === 'action' && (event.action === 'bet' || event.action === 'raise');
    const added = raises ? event.amount - bets[event.seat] : event.amount;
    if (event.type === 'action' || (event.kind !== 'ante' && event.kind !== 'dead'))
      bets[event.seat] += added;
    pot += added;
    if (event.type !== 'action' || event.action !== 'call' || event.seat !== seat || streets < 2) continue;
    // What others have bet beyond a short call cannot be won.
    const winnable = bets.reduce((sum, bet) => sum - Math.max(0, bet - bets[seat]), pot);
    if (equityOf(hand, codesOf(cards.slice(0, held)), codesOf(hand.board.slice(0, board))) < added / winnable)
      mistakes++;
  }
  return mistakes;
}
