import { keyFromRng, stream, type Rng } from '../rng';
import { addRandomBoards } from './boards';
import { createShowdown, knownDeal, startOf, type Question } from './question';
import type { Combo } from './range';

/** This many clashes in a row means that the ranges can hardly be dealt together, if at all. */
const MOST_CLASHES = 200_000;

/** A player who has a range, and where their cards start in a deal. */
interface Ranged {
  readonly start: number;
  readonly range: readonly Combo[];
  /** By the two codes, higher first, whether they are in the range. */
  readonly holds: Uint8Array;
}

function rangedPlayers(question: Question): Ranged[] {
  return question.holdings.flatMap(({ range }, player) => {
    if (!range) return [];
    const holds = new Uint8Array(52 * 52);
    for (const [a, b] of range) holds[a * 52 + b] = 1;
    return [{ start: startOf(question, player), range, holds }];
  });
}

/** The places in a deal that are filled from the deck. */
function openPlaces(question: Question): Int32Array {
  const { holdings, board, boardSize, holeSize } = question;
  const from = (start: number, end: number) => Array.from({ length: end - start }, (_, i) => start + i);
  const own = holdings.flatMap(({ known, range }, player) => {
    const start = startOf(question, player);
    return from(start + (range ? 2 : known.length), start + holeSize);
  });
  return Int32Array.from([...from(board.length, boardSize), ...own]);
}

/** Deals each range one of its hands, and marks those cards with `attempt`. Gives false if two clash. */
function dealRanges(
  ranged: readonly Ranged[],
  cards: Int32Array,
  marks: Int32Array,
  attempt: number,
  rng: Rng,
) {
  for (const { range, start } of ranged) {
    const combo = range[Math.floor(rng() * range.length)];
    if (marks[combo[0]] === attempt || marks[combo[1]] === attempt) return false;
    marks[(cards[start] = combo[0])] = marks[(cards[start + 1] = combo[1])] = attempt;
  }
  return true;
}

/**
 * Fills the open places by Fisher-Yates. `deck` is never put back in order, because any order of it is as good
 * a start as another. One random number serves up to three cards, which leaves 15 of its 32 bits to spare.
 */
function dealOpen(
  places: Int32Array,
  cards: Int32Array,
  deck: Int32Array,
  marks: Int32Array,
  attempt: number,
  rng: Rng,
) {
  let chance = 0;
  for (let i = 0, left = deck.length, uses = 0; i < places.length; uses--) {
    if (uses === 0) {
      chance = rng();
      uses = 3;
    }
    chance *= left--;
    const at = chance | 0;
    chance -= at;
    const code = deck[at];
    deck[at] = deck[left];
    deck[left] = code;
    if (marks[code] !== attempt) cards[places[i++]] = code;
  }
}

/** A longer hand that holds a range's cards in several ways would come up that many times too often. */
function isFair({ start, holds }: Ranged, cards: Int32Array, size: number, rng: Rng): boolean {
  let ways = 0;
  for (let i = start + 1; i < start + size; i++) {
    for (let j = start; j < i; j++)
      ways += holds[Math.max(cards[i], cards[j]) * 52 + Math.min(cards[i], cards[j])];
  }
  return rng() * ways < 1;
}

/**
 * Adds random deals to `totals`, and gives false if the ranges could not be dealt. When two ranges clash the
 * whole deal is drawn again; drawing only the second again would favour the first.
 */
export function addRandomDeals(
  question: Question,
  trials: number,
  source: Rng,
  totals: Float64Array,
): boolean {
  const rng = stream(keyFromRng(source), 0);
  if (question.holeSize === 2 && question.holdings.every(({ known }) => known.length === 2)) {
    addRandomBoards(question, trials, keyFromRng(rng), totals);
    return true;
  }
  const cards = knownDeal(question);
  const places = openPlaces(question);
  const ranged = rangedPlayers(question);
  const showdown = createShowdown(question, totals);
  const deck = Int32Array.from(question.stub);
  const marks = new Int32Array(52);
  const [{ down, up }] = question.game.deals;
  const longer = down + up > 2 && ranged.length > 0;

  for (let done = 0, clashes = 0, attempt = 1; done < trials; attempt = (attempt + 1) | 0) {
    const dealt = ranged.length === 0 || dealRanges(ranged, cards, marks, attempt, rng);
    if (dealt) dealOpen(places, cards, deck, marks, attempt, rng);
    if (dealt && (!longer || ranged.every((player) => isFair(player, cards, down + up, rng)))) {
      showdown(cards);
      done++;
      clashes = 0;
    } else if (++clashes > MOST_CLASHES) return false;
  }
  return true;
}
