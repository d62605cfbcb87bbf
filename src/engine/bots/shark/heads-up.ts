/**
 * A decision in a pot that two players contest. The shark plays the baseline's mix for its hand. It leaves that for a
 * move that its reads say is better only if the gain is worth what the move would cost against a balanced player.
 */
import { holdingOf, without, type Weights } from '../../ranges/holdings';
import type { BettingNode } from '../../solver/betting';
import { opponentOf } from '../../solver/spot';
import { passiveMoveOf, solveTurn, type Decision } from '../baseline/follow';
import { BIG_BLIND, type Turn } from '../baseline/types';
import { bestOf, valueMoves, type LaterMix, type MoveValue, type Opponent } from '../baseline/values';
import { byClass, sumOf } from '../baseline/vectors';
import { exploit, playForPlaces, trustIn } from '../reads/exploit';
import { doubtOfAggression } from '../reads/features';
import { strategyOf } from '../reads/opponent';
import { baselineMix } from './baseline-mix';
import { followPot, occasionAt, ownTurn, readingAt, type TwoPlayers } from './heads-up-pot';
import type { Motive, Option, Situation } from './options';

/** A line that fewer of the opponent's hands take than this is valued by the baseline alone, which is quicker. */
const RARE_LINE = 0.01;

const valuesOf = (moves: readonly MoveValue[]) => moves.map(({ value }) => value);

function motiveOf({ node }: Decision, turn: Turn, move: number, share: number, isUsual: boolean): Motive {
  const passive = passiveMoveOf(node);
  const isAllIn = node.children[move].bets[node.player] === node.stack;
  if (move < passive) return turn.raises > 0 ? 'price' : 'weak';
  if (move === passive) return share > 0.8 && !isAllIn ? 'trap' : passive === 1 ? 'odds' : 'check';
  if (turn.board.length + turn.raises === 0) return isAllIn ? 'shove' : isUsual ? 'open' : 'steal';
  if (share >= 0.5) return 'value';
  return share > 0.25 && turn.board.length > 0 && turn.board.length < 5 ? 'semi-bluff' : 'bluff';
}

/** One of a decision's moves, with the big blinds that it adds. The tree's stack may be rounded, so an all-in is not read from it. */
export function kindOfMove(
  node: BettingNode,
  move: number,
  { stack }: Turn,
  { own, spot }: Pick<Situation, 'own' | 'spot'>,
): Pick<Option, 'kind' | 'added'> {
  const passive = passiveMoveOf(node);
  if (move <= passive)
    return move < passive ? { kind: 'fold', added: 0 } : { kind: 'passive', added: spot.toCall };
  const total = node.children[move].bets[node.player];
  return {
    kind: 'raise',
    added: total === node.stack || total === stack ? spot.stack : total / BIG_BLIND - own.bet,
  };
}

/** `winnings` are the big blinds that the shark has lately won from the opponent. It also gives their likely range. */
export function weighHeadsUp(
  { hole, hand, moves, own, spot }: Omit<Situation, 'rivals'>,
  turn: Turn,
  players: TwoPlayers,
  winnings: number,
): { options: Option[]; range: Weights } {
  const { player, board } = turn;
  const pot = followPot(moves, players);
  const ours = ownTurn(players, turn, hand.leader?.seat);
  const line = solveTurn(pot.line, ours);
  const decision = line.next;
  const { round, node } = decision;
  const holding = holdingOf(hole[0], hole[1]);
  const passive = passiveMoveOf(node);
  const barred = ours.only === 'push-or-fold' ? passive : undefined;
  function valueAgainst(opponent: Opponent, laterMix: LaterMix): MoveValue[] {
    const values = valueMoves(decision, holding, opponent, players.riskAversion[player], laterMix);
    if (barred === undefined) return values;
    // What follows a limp was not solved, so a limp is not taken to be worth more than the best move that was.
    const best = Math.max(...values.filter((_, move) => move !== barred).map(({ value }) => value));
    return values.map((each) => ({ ...each, value: Math.min(each.value, best) }));
  }

  const usualRange = byClass(round, without(line.ranges[opponentOf(player)].slice(), hole));
  const balancedLater = new Map<BettingNode, readonly number[]>();
  const balanced = valueAgainst(
    { range: usualRange, strategyAt: (at) => round.strategyAt(at) },
    (at, _, values) => {
      balancedLater.set(at, values);
      return bestOf(values);
    },
  );

  const theirRange = without(pot.range, board);
  const range = without(theirRange.slice(), hole);
  /** A later move is bounded as this one is. Otherwise it would raise to set up a call that it would not dare to make. */
  function boundedMix(at: BettingNode, raises: number, read: readonly number[]): number[] {
    const usual = round.strategyAt(at).map((chances) => chances[round.classOf[holding]]);
    const balanced = balancedLater.get(at);
    return balanced ? exploit(at, turn.raises + raises, { usual, balanced, read }, winnings) : usual;
  }
  function valueByReads(): MoveValue[] {
    const reading = readingAt(players, turn, decision, theirRange);
    const rare = RARE_LINE * sumOf(range);
    const strategyAt: Opponent['strategyAt'] = (at, raises, reach) => {
      if (sumOf(reach) < rare) return round.strategyAt(at);
      const later = { ...turn, raises: turn.raises + raises };
      return strategyOf(reading, occasionAt(players, later, at, hand.leader?.seat), reach);
    };
    return valueAgainst({ range: byClass(round, range), strategyAt }, boundedMix);
  }
  const isKnown = Object.keys(players.reads).length > 0;
  const read = isKnown ? valueByReads() : balanced;

  const solved = baselineMix(decision, turn, holding, balanced, doubtOfAggression(players.reads));
  const playsForPlaces = board.length === 5 && players.riskAversion[player] > 0;
  const usual = playsForPlaces ? playForPlaces(node, solved, valuesOf(balanced)) : solved;
  const prospects = { usual, balanced: valuesOf(balanced), read: valuesOf(read), barred };
  const mix = isKnown ? exploit(node, turn.raises, prospects, winnings) : usual;
  const trust = trustIn(winnings);
  const options = mix.map((frequency, move): Option => ({
    ...kindOfMove(node, move, turn, { own, spot }),
    value: ((1 - trust) * balanced[move].value + trust * read[move].value) / BIG_BLIND,
    frequency,
    motive: motiveOf(decision, turn, move, read[move].share, usual[move] > 0),
  }));
  return { options, range };
}
