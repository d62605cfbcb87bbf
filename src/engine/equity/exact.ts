/** Exact equity, by going through every deal. */
import { addAllBoards } from './patterns';
import { createShowdown, knownDeal, startOf, type EquityQuestion } from './question';

/** About how many patterns `addAllBoards` visits, by the number of board cards to come. */
const PATTERNS = [60, 80, 300, 2000, 10_000, 40_000];

function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 0; i < k; i++) ways = (ways * (n - i)) / (i + 1);
  return ways;
}

/** At most how many deals there are, and about how many lookups it takes to go through them. */
export function sizeOf({ game, holdings, board, stub, holeSize, boardSize }: EquityQuestion) {
  let hands = 1;
  let left = stub.length;
  for (const { known, range } of holdings) {
    // In a longer hand a range says only what two of the cards are; such hands are sampled.
    hands *= range ? (holeSize === 2 ? range.length : Infinity) : choose(left, holeSize - known.length);
    left -= holeSize - known.length;
  }
  const missing = boardSize - board.length;
  const deals = hands * choose(left, missing);
  const lookups = (game.twoFromHole ? choose(holeSize, 2) * 4 : 2) * (game.hiLo ? 2 : 1);
  return { deals, work: holdings.length * (holeSize === 2 ? hands * PATTERNS[missing] : deals * lookups) };
}

/** Adds every possible deal to `totals`. */
export function addAllDeals(question: EquityQuestion, totals: Float64Array): void {
  const { ranking, holdings, board, stub, holeSize, boardSize } = question;
  const cards = knownDeal(question);
  const taken = new Uint8Array(52);
  const showdown = createShowdown(question, totals);

  function withCard(place: number, code: number, then: () => void): void {
    if (taken[code]) return;
    taken[code] = 1;
    cards[place] = code;
    then();
    taken[code] = 0;
  }

  function fill(place: number, end: number, from: number, then: () => void): void {
    if (place === end) return then();
    for (let i = from; i < stub.length; i++)
      withCard(place, stub[i], () => fill(place + 1, end, i + 1, then));
  }

  function dealBoard(): void {
    if (holeSize > 2) return fill(board.length, boardSize, 0, () => showdown(cards));
    const holes = holdings.map((_, player) => [
      cards[startOf(question, player)],
      cards[startOf(question, player) + 1],
    ]);
    addAllBoards(
      ranking,
      holes,
      board,
      stub.filter((code) => !taken[code]),
      totals,
    );
  }

  function deal(player: number): void {
    if (player === holdings.length) return dealBoard();
    const { known, range } = holdings[player];
    const start = startOf(question, player);
    const next = () => deal(player + 1);
    if (!range) return fill(start + known.length, start + holeSize, 0, next);
    for (const [a, b] of range) withCard(start, a, () => withCard(start + 1, b, next));
  }
  deal(0);
}
