import { keyFromRng, stream, type Rng } from '../rng';
import { addRandomBoards } from './boards';
import { countWays, dealOpen, openPlaces, rangedPlayers, startingSize, type Ranged } from './dealing';
import { createShowdown, knownDeal, type Question } from './question';
import { addWeightedDeals } from './weighted';

/** The waste that is allowed in all, and for each trial. One clash of two ranges counts as 1. */
const SPARE_WASTE = 18_000_000;
const WASTE_PER_TRIAL = 20;
/** A deal that is thrown away when it is complete has cost about this many clashes. */
const WASTED_DEAL = 5;
/** After this much waste, its rate so far shows whether the allowance will last. */
const TELLING_WASTE = 1_000_000;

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
 * Adds deals of equal weight to `totals`, and gives false if too many are wasted. When two ranges clash the whole
 * deal is drawn again; drawing only the second again would favour the first.
 */
function addEvenDeals(question: Question, trials: number, rng: Rng, totals: Float64Array): boolean {
  const cards = knownDeal(question);
  const places = openPlaces(question);
  const ranged = rangedPlayers(question);
  const showdown = createShowdown(question, totals);
  const deck = Int32Array.from(question.stub);
  const marks = new Int32Array(52);
  const size = startingSize(question);
  const longer = size > 2 && ranged.length > 0;
  const isFair = (player: Ranged) => rng() * countWays(player, cards, size) < 1;
  const allowedPerTrial = SPARE_WASTE / trials + WASTE_PER_TRIAL;

  for (let done = 0, waste = 0, attempt = 1; done < trials; attempt = (attempt + 1) | 0) {
    const dealt = ranged.length === 0 || dealRanges(ranged, cards, marks, attempt, rng);
    if (dealt) dealOpen(places, cards, deck, marks, attempt, rng);
    if (dealt && (!longer || ranged.every(isFair))) {
      showdown(cards);
      done++;
    } else {
      waste += dealt ? WASTED_DEAL : 1;
      if (waste > TELLING_WASTE && waste > done * allowedPerTrial) return false;
    }
  }
  return true;
}

/** Adds random deals to `totals`, and gives false if the ranges could not be dealt. */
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
  return (
    addEvenDeals(question, trials, rng, totals) || addWeightedDeals(question, trials, rng, totals.fill(0))
  );
}
