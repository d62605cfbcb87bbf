/** A site's account of a hand, as the PokerStars and OHH readers take it down, and its check against the engine. */
import { knownCards, type Card, type MaybeCard } from '../cards/card';
import { GAMES, type Betting, type Variant } from '../games/variants';
import type { Hand, PostKind } from '../hand/types';
import { scaleFor } from './amounts';
import { ImpossibleAction } from './impossible';
import { recordHand, type HandRecord } from './record';
import { replayScript } from './replay';
import { MOST_ACTIONS, tooLong, type Script } from './script';
import { fault, LineError } from './text';

/** A player in a transcript. Their entries point at this object, so that those who were not dealt in can be dropped. */
export interface TranscriptPlayer {
  name: string;
  /** From 0. */
  seat: number;
  stack: number;
  cards: MaybeCard[];
}

type WithPlayer<T> = Omit<T, 'player'> & { player: TranscriptPlayer };

/** Amounts are in the source's own money. */
export interface Transcript extends Pick<HandRecord, 'id' | 'currency' | 'time' | 'table' | 'board'> {
  variant: Variant;
  betting: Betting;
  /** What the source gives as the big blind, or in stud the small bet; 0 where it gives none. */
  bigBlind: number;
  smallBlind: number;
  betCap?: number;
  players: TranscriptPlayer[];
  buttonSeat?: number;
  hero?: TranscriptPlayer;
  /** As paid. */
  posts: { player: TranscriptPlayer; kind: PostKind; amount: number }[];
  actions: (WithPlayer<Script['actions'][number]> & { line: number })[];
  extraBoards: Card[][];
  awards: WithPlayer<HandRecord['awards'][number]>[];
  /** The whole pot and the house's share, where the source states them. */
  total?: number;
  rake?: number;
}

/** Where a source states no rake, a larger gap between the pot and its payment means that a line is missing. */
const MOST_UNSTATED_RAKE = 0.1;

/** Antes come first, as at a table. A forced bet that took a player's last chip stands at its full amount. */
function fullPosts(
  posts: Script['posts'],
  stacks: number[],
  bigBlind: number,
  smallBlind: number,
  opener: number | undefined,
): Script['posts'] {
  const antes = posts.filter(({ kind }) => kind === 'ante');
  const others = posts.filter(({ kind }) => kind !== 'ante');
  // One player's ante for the table, or a second from the same player, is dead money.
  const isDead = (post: (typeof posts)[number]) =>
    antes.length === 1 || antes.find(({ player }) => player === post.player) !== post;
  const usual = antes.filter((post) => !isDead(post));
  const ante = usual.reduce((most, { amount }) => Math.max(most, amount), 0);
  const full: Partial<Record<PostKind, number>> = {
    ante,
    'small-blind': smallBlind,
    'big-blind': bigBlind,
    'button-blind': bigBlind,
    'missed-blind': bigBlind,
  };
  const left = [...stacks];
  const paid = [
    ...usual,
    ...others,
    ...antes.filter(isDead).map((post) => ({ ...post, kind: 'dead' as const })),
  ].map((post) => {
    left[post.player] -= post.amount;
    if (left[post.player] < 0) fault('A player posts more than their stack.');
    return left[post.player] > 0 ? post : { ...post, amount: Math.max(post.amount, full[post.kind] ?? 0) };
  });
  // A big blind whom the ante put all-in has no line, yet still sets the price and who opens.
  if (opener === undefined || others.some(({ kind }) => kind === 'big-blind' || kind === 'button-blind'))
    return paid;
  const before = (opener + left.length - 1) % left.length;
  const broke = left[before] === 0 ? before : left.indexOf(0);
  if (broke >= 0)
    paid.splice(usual.length + +(others[0]?.kind === 'small-blind'), 0, {
      player: broke,
      kind: 'big-blind',
      amount: bigBlind,
    });
  return paid;
}

function buttonOf({ buttonSeat = Infinity, actions }: Transcript, players: TranscriptPlayer[]): number {
  // Heads-up, sites differ on where the button is said to be. It is whoever acts second after the flop.
  const opener = players.length === 2 && actions.find(({ street }) => street === 'flop')?.player;
  if (opener) return 1 - players.indexOf(opener);
  return (players.filter(({ seat }) => seat <= buttonSeat).length + players.length - 1) % players.length;
}

/** A card dealt twice is refused. One that is only shown twice is a mistake in the site's log, and the hand is accepted. */
function cardsShownTwice({ board, actions, hero }: Transcript, players: TranscriptPlayer[]): Card[] {
  const known = knownCards([...board, ...players.flatMap(({ cards }) => cards)]);
  const repeated = known.filter((card, i) => known.indexOf(card) < i);
  const shown = actions.some(
    ({ player, action }) => action === 'show' && player !== hero && player.cards.includes(repeated[0]),
  );
  return repeated.length === 1 && shown ? repeated : [];
}

function toScript(transcript: Transcript, players: TranscriptPlayer[], scale: number): Script {
  const { variant, betting, board } = transcript;
  const { stud } = GAMES[variant];
  const chips = (amount: number) => Math.round(amount * scale);
  const inChips = <T extends { player: TranscriptPlayer; amount: number }>(entry: T) => ({
    ...entry,
    player: players.indexOf(entry.player),
    amount: chips(entry.amount),
  });
  const stacks = players.map(({ stack }) => chips(stack));
  const posted = (...kinds: PostKind[]) =>
    transcript.posts.find(({ kind }) => kinds.includes(kind))?.amount ?? 0;
  const bigBlind =
    chips(transcript.bigBlind || posted('big-blind', 'button-blind')) || fault('The stakes are missing.');
  const smallBlind = stud ? 0 : chips(transcript.smallBlind);
  const actions = transcript.actions.map(inChips);
  const bringIn = transcript.actions.find(({ action }) => action === 'bring-in');
  return {
    variant,
    betting,
    smallBlind,
    bigBlind,
    bringIn: stud ? chips(bringIn?.amount ?? 0) || Math.ceil(bigBlind / 2) : 0,
    smallBet: bigBlind,
    bigBet: bigBlind * 2,
    cap: 4,
    tripsBeatStraight: false,
    scale,
    ...(transcript.betCap && { betCap: chips(transcript.betCap) }),
    button: buttonOf(transcript, players),
    posts: fullPosts(
      transcript.posts.map(inChips),
      stacks,
      bigBlind,
      smallBlind,
      stud ? undefined : actions.find(({ street }) => street)?.player,
    ),
    board,
    players: players.map(({ name, cards }, i) => ({ name, startingStack: stacks[i], cards })),
    actions,
    repeatedCards: cardsShownTwice(transcript, players),
    awards: transcript.awards.map(inChips),
    extraBoards: transcript.extraBoards,
    rake: 0,
  };
}

/** Checks that what the source paid out is what was bet, and gives the rake. Some sources count an uncalled bet as won. */
function settle(
  transcript: Transcript,
  script: Script,
  pot: number,
  uncalled: { seat: number; amount: number } | undefined,
): number {
  const { scale = 1, awards = [] } = script;
  const money = (chips: number) => chips / scale;
  const paid = awards.reduce((sum, { amount }) => sum + amount, 0);
  const stated = transcript.rake === undefined ? undefined : Math.round(transcript.rake * scale);
  const total = transcript.total === undefined ? undefined : Math.round(transcript.total * scale);
  const extra = uncalled?.amount ?? 0;
  if (total !== undefined && total !== pot && total !== pot + extra)
    fault(
      `The pot is said to be ${money(total)}, but the bets come to ${money(pot)}. A line is missing or wrong.`,
    );
  if (awards.length === 0 && pot > 0) fault('The hand has no result. It may be cut short.');
  if (awards.some(({ cashOut }) => cashOut)) return stated ?? 0;
  if (stated === undefined && pot > paid && !awards.some((award) => award.pot === 0))
    fault('The main pot is not paid. The hand may be cut short.');

  const padded = awards.find(({ player, amount }) => player === uncalled?.seat && amount >= extra);
  const over = padded && (stated === undefined ? paid > pot : paid + stated === pot + extra) ? extra : 0;
  if (padded) padded.amount -= over;
  const rake = pot - paid + over;
  if (stated === undefined ? rake < 0 || rake > pot * MOST_UNSTATED_RAKE : rake !== stated)
    fault(
      `The pot is ${money(pot)}, but ${money(paid)} is paid out${stated ? ` and ${money(stated)} raked` : ''}. A line is missing or wrong.`,
    );
  return rake;
}

/** Replays a transcript on the engine, and gives its record with the site's own result. */
export function recordTranscript(transcript: Transcript): HandRecord {
  const entries = [...transcript.posts, ...transcript.actions, ...transcript.awards];
  if (entries.length > MOST_ACTIONS) throw tooLong(entries.length);
  const involved = new Set(entries.map(({ player }) => player));
  const players = transcript.players
    .filter((player) => involved.has(player) || knownCards(player.cards).length > 0)
    .sort((a, b) => a.seat - b.seat);
  if (players.length < 2) fault('The hand has no play in it. It may be cut short.');
  const amounts = [...entries.map(({ amount }) => amount), ...players.map(({ stack }) => stack)];
  const scale = scaleFor([...amounts, transcript.bigBlind, transcript.smallBlind, transcript.rake ?? 0]);
  const script = toScript(transcript, players, scale);

  let last: Hand;
  try {
    last = replayScript(script).at(-1)!;
  } catch (error) {
    throw error instanceof ImpossibleAction
      ? new LineError(error.message, transcript.actions[error.index].line)
      : error;
  }
  if (last.phase !== 'over') fault('The hand stops before its end. It may be cut short.');
  const loser = script.awards!.find(({ player }) => last.players[player].folded);
  if (loser) fault(`${players[loser.player].name} is paid, but had folded.`);

  const pot = last.players.reduce((sum, { committed }) => sum + committed, last.dead);
  const paid = script.awards!.map(({ amount }) => amount).join();
  const rake = settle(
    transcript,
    script,
    pot,
    last.log.findLast((event) => event.type === 'return'),
  );
  if (paid !== script.awards!.map(({ amount }) => amount).join()) last = replayScript(script).at(-1)!;

  const { id, currency, time, table, extraBoards, hero } = transcript;
  return {
    ...recordHand(last, id, (i) => ({ name: players[i].name, seat: players[i].seat })),
    scale,
    rake,
    ...(currency && { currency }),
    ...(time !== undefined && { time }),
    ...(table && { table }),
    ...(script.betCap && { betCap: script.betCap }),
    ...(script.repeatedCards!.length > 0 && { repeatedCards: script.repeatedCards }),
    ...(extraBoards.length > 0 && { extraBoards }),
    ...(hero && players.includes(hero) && { hero: players.indexOf(hero) }),
  };
}

/** Adds cards to what is known of a hand, from `start` on. Known ones may come again, and in another order. */
export function learnCards(held: MaybeCard[], cards: readonly MaybeCard[], most: number, start = 0): void {
  while (held.length < Math.min(most, start + cards.length)) held.push(null);
  cards.forEach((card, i) => {
    if (card === null || held.includes(card)) return;
    const free =
      held[start + i] === null ? start + i : held.includes(null) ? held.indexOf(null) : held.length;
    if (free >= most)
      fault(`${card} is one card too many for a player who has ${knownCards(held).join(' ')}.`);
    held[free] = card;
  });
}
