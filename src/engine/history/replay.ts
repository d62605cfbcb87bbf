/**
 * Replays a record on the real engine. Where the record bends a house rule (a cap, a short raise, who opened a
 * stud street) the record wins; where it is impossible (out of turn, more chips than the stack) it is refused.
 */
import { checkDistinct, isKnown, knownCards, type MaybeCard } from '../cards/card';
import { readCodes } from '../cards/parse';
import { checkList, checkObject } from '../checks';
import { PokerError } from '../errors';
import { commitMove, nextToAct } from '../hand/betting';
import { dealerStep, isDealersTurn, phaseAfterBetting } from '../hand/dealer';
import { draftOf, ownAll, ownPlayer, type Draft } from '../hand/draft';
import { isBringIn } from '../hand/legal';
import { isAggressive } from '../hand/move';
import { muckHand, showHand } from '../hand/showdown';
import { checkStacks, openHand } from '../hand/start';
import type { AwardEvent, Hand, Move, Rules } from '../hand/types';
import { checkVariant, GAMES } from '../variants';
import type { HandRecord, RecordedAction } from './record';
import { labelPayments, type Payment } from './shares';

/** The part of a record that says what happened, as against what came of it. */
export interface Script
  extends
    Rules,
    Pick<HandRecord, 'button' | 'posts' | 'board' | 'repeatedCards' | 'rake' | 'betCap'>,
    Partial<Pick<HandRecord, 'awards' | 'scale' | 'extraBoards'>> {
  players: { name: string; startingStack: number; cards: MaybeCard[] }[];
  /** A reader that knows which street an action was written under passes it, to have it checked. */
  actions: (Omit<RecordedAction, 'street'> & Partial<RecordedAction>)[];
}

type ScriptAction = Script['actions'][number];

type OnFrame = ((draft: Draft) => void) | undefined;

export const MOST_ACTIONS = 2000;

export const tooLong = (count: number): PokerError =>
  new PokerError('input-too-large', `The hand has ${count} actions; the limit is ${MOST_ACTIONS}.`);

const isMove = ({ action }: ScriptAction) => action !== 'show' && action !== 'muck';

function openScript(script: Script): Draft {
  const { players, button, board, betting, smallBlind, bigBlind, bringIn, smallBet, bigBet, cap } = script;
  const variant = checkVariant(script.variant);
  const game = GAMES[variant];
  const stacks = players.map((player) => Math.min(player.startingStack, script.betCap ?? Infinity));
  // Sites have seated more at some games than the house rules do.
  checkStacks('holdem', stacks);
  const known = knownCards([...board, ...players.flatMap(({ cards }) => cards)]);
  checkDistinct(readCodes(known.filter((card) => !script.repeatedCards?.includes(card))), game.lowestCard);

  // In stud, a board is the common card that took the place of everyone's last.
  const holeCards = game.holeCards - (game.stud ? board.length : 0);
  const hole = players.map(({ cards }) => Array.from({ length: holeCards }, (_, i) => cards[i] ?? null));
  const { tripsBeatStraight } = script;
  const rules = { variant, betting, smallBlind, bigBlind, bringIn, smallBet, bigBet, cap, tripsBeatStraight };
  const posts = script.posts.map(({ player, kind, amount }) => ({ seat: player, kind, amount }));
  return openHand({ rules, button, stacks, posts }, { hole, board: [...board], spare: [] });
}

/** Shows and mucks as the record says. A hand that it never shows cannot win, unless it shows none at all. */
function showAsRecorded(draft: Draft, script: Script, onFrame: OnFrame): void {
  const said = script.actions.filter((action) => !isMove(action));
  const shows = (seat: number) =>
    said.length === 0 || said.find(({ player }) => player === seat)?.action === 'show';
  const silent = [...draft.players.keys()].filter((seat) => !said.some(({ player }) => player === seat));
  for (const seat of [...said.map(({ player }) => player), ...silent]) {
    const { folded, shown, mucked } = draft.players[seat];
    if (!folded && !shown && !mucked) (shows(seat) ? showHand : muckHand)(draft, seat);
    onFrame?.(draft);
  }
  draft.phase = phaseAfterBetting(draft);
}

/** Sites fold an absent player even where they have no decision: all-in, or owing nothing to the only other left. */
function isIdleFold(hand: Hand, { player, action, street }: ScriptAction): boolean {
  const { folded, stack } = hand.players[player];
  const rivals = hand.players.filter((other) => !other.folded).length - 1;
  return (
    action === 'fold' &&
    !folded &&
    rivals > 0 &&
    hand.dealt > 0 &&
    street === hand.street &&
    hand.toAct !== player &&
    (stack === 0 || hand.phase === 'collect')
  );
}

/** Pays a site's own result, in place of the engine's showdown. */
export type Payer = (draft: Draft, script: Script, onFrame: OnFrame) => void;

export function pay(draft: Draft, { player, ...payment }: Payment, hands?: AwardEvent['hands']): void {
  ownPlayer(draft, player).stack += payment.amount;
  draft.log.push({ ...payment, type: 'award', seat: player, ...(hands && { hands }) });
}

/** Pays what a site paid, in its order. Only halves and further boards leave anything for the cards to tell. */
const payAsRecorded: Payer = (draft, { variant, awards = [], extraBoards = [] }) => {
  const plain = !GAMES[variant].hiLo && extraBoards.length === 0;
  for (const payment of plain ? awards : labelPayments(draft, awards, extraBoards)) pay(draft, payment);
};

/** Deals on to the next move, or as far as the record's cards go. */
function dealAsRecorded(
  draft: Draft,
  script: Script,
  next: ScriptAction | undefined,
  onFrame: OnFrame,
  payer: Payer,
): Hand {
  const game = GAMES[script.variant];
  if (next && isIdleFold(draft, next)) return draft;
  onFrame?.(draft);
  while (isDealersTurn(draft)) {
    if (draft.phase === 'deal' && draft.board.length + game.deals[draft.dealt].board > script.board.length)
      break;
    if (draft.phase === 'show') showAsRecorded(draft, script, onFrame);
    else if (draft.phase === 'award' && script.rake !== undefined) {
      payer(draft, script, onFrame);
      draft.pots = [];
      draft.phase = 'over';
    } else dealerStep(draft);
    if (game.stud && draft.toAct >= 0 && next) draft.toAct = nextToAct(draft, next.player);
    onFrame?.(draft);
  }
  // Cards that are shown once the pot is won, by their owner's wish.
  for (const { player, action } of draft.phase === 'over' ? script.actions : []) {
    if (action !== 'show' || draft.players[player].shown || !isKnown(draft.players[player].cards)) continue;
    ownPlayer(draft, player);
    showHand(draft, player);
    onFrame?.(draft);
  }
  return draft;
}

/** Sites differ on the price where a forced bet was all-in for less. There, what a player is said to call sets it. */
function withStatedPrice(hand: Hand, { player, action, amount }: ScriptAction): Hand {
  if (hand.dealt > 1 || hand.toAct !== player || !(action === 'check' || (action === 'call' && amount > 0)))
    return hand;
  const { bet, stack } = hand.players[player];
  const highest = Math.max(...hand.players.map((other) => other.bet));
  const raised = hand.log.some((event) => event.type === 'action' && isAggressive(event.action));
  const short =
    hand.players.some((other) => !other.folded && other.stack === 0) &&
    (!raised || highest < hand.currentBet);
  const sets = short && bet + amount >= highest && (amount < stack || bet + amount > hand.currentBet);
  return sets ? { ...hand, currentBet: bet + amount } : hand;
}

/** Some sources record a check by a player who has nobody left to bet against. */
function isLoneCheck(hand: Hand, { player, action }: ScriptAction): boolean {
  if (hand.toAct >= 0 || (action !== 'check' && action !== 'call')) return false;
  const behind = hand.players.map(({ folded, stack }) => (folded ? 0 : stack));
  for (const event of hand.log) if (event.type === 'award') behind[event.seat] -= event.amount;
  const live = hand.players.filter(({ folded }) => !folded).length;
  return live > 1 && behind.every((chips, seat) => chips > 0 === (seat === player));
}

function whyImpossible(hand: Hand, script: Script, { player, action, amount, street }: ScriptAction) {
  if (hand.phase === 'over') return 'the betting is over';
  if (hand.toAct < 0) return 'the next board cards have not been dealt';
  if (hand.toAct !== player) return `it is ${script.players[hand.toAct].name}'s turn`;
  if (street && street !== hand.street)
    return `the betting is on the ${hand.street} street, not the ${street}`;
  const { stack, bet } = hand.players[player];
  const money = (chips: number) => chips / (script.scale ?? 1);
  if (isAggressive(action as Move['action'])) {
    if (!Number.isInteger(amount) || amount > stack + bet)
      return `${money(amount)} is not within their ${money(stack + bet)} chips`;
    const highest = Math.max(...hand.players.map((other) => other.bet));
    return amount > highest ? null : `${money(amount)} does not top the bet of ${money(highest)}`;
  }
  if (isBringIn(hand) !== (action === 'bring-in'))
    return `the bring-in is ${isBringIn(hand) ? '' : 'not '}due`;
  const due = Math.min(stack, hand.currentBet - bet);
  if (action === 'call' && amount > 0 && amount !== due)
    return `the call is ${money(due)}, not ${money(amount)}`;
  return action === 'check' && bet < hand.currentBet ? 'there is a bet to call' : null;
}

/** A script's action that cannot have happened. `index` is its place among the script's actions. */
export class ImpossibleAction extends PokerError {
  readonly index: number;

  constructor(message: string, index: number) {
    super('invalid-history', message);
    this.index = index;
  }
}

/** A state with the chips that a capped game kept out of play put back behind their players. */
function uncapped(hand: Hand, { betCap, players }: Script): Hand {
  if (!betCap) return hand;
  const stacks = players.map(({ startingStack }) => startingStack);
  return {
    ...hand,
    setup: { ...hand.setup, stacks },
    players: hand.players.map((player, i) => ({
      ...player,
      stack: player.stack + stacks[i] - hand.setup.stacks[i],
    })),
  };
}

/** `watch` is shown the hand after each move and each of the dealer's jobs. */
export function replayScript(script: Script, watch?: (hand: Hand) => void, payer = payAsRecorded): Hand[] {
  const length = script.actions.length + script.posts.length + (script.awards?.length ?? 0);
  if (length > MOST_ACTIONS) throw tooLong(length);
  const onFrame: OnFrame =
    watch &&
    ((draft) =>
      watch(
        uncapped(
          { ...draft, log: [...draft.log], players: draft.players.map((player) => ({ ...player })) },
          script,
        ),
      ));
  const moves = script.actions.filter(isMove);
  let hand = dealAsRecorded(openScript(script), script, moves[0], onFrame, payer);
  const states = [hand];
  moves.forEach((move, i) => {
    if (isLoneCheck(hand, move)) return;
    hand = isIdleFold(hand, move) ? { ...hand, toAct: move.player } : withStatedPrice(hand, move);
    const reason = whyImpossible(hand, script, move);
    if (reason) {
      const message = `${script.players[move.player].name} cannot ${move.action} here: ${reason}.`;
      throw new ImpossibleAction(message, script.actions.indexOf(move));
    }
    const draft = draftOf(hand);
    const { decisionTime, timedOut } = move;
    commitMove(draft, move as Move, decisionTime === undefined ? undefined : { decisionTime, timedOut });
    hand = dealAsRecorded(ownAll(draft), script, moves[i + 1], onFrame, payer);
    states.push(hand);
  });
  return states.map((state) => uncapped(state, script));
}

/**
 * Every state of a recorded hand: the one before each move, then the last. `players` are in the record's order.
 */
export function replayHand(record: HandRecord): Hand[] {
  checkObject('The record', record);
  for (const field of ['players', 'posts', 'board', 'actions'] as const)
    checkList(`record.${field}`, record[field]);
  return replayScript(record);
}
