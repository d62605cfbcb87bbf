/** The plainest evaluator there is: try every five cards, and compare lists of numbers. It shares no code with ours. */
export function choose(items, size) {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => choose(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
}

export const compare = (a, b) => a.map((number, i) => number - b[i]).find(Boolean) ?? 0;

const SHAPES = {
  11111: 'high-card',
  2111: 'pair',
  221: 'two-pair',
  311: 'three-of-a-kind',
  32: 'full-house',
  41: 'four-of-a-kind',
};

export const ORDERS = {
  standard:
    'high-card pair two-pair three-of-a-kind straight flush full-house four-of-a-kind straight-flush'.split(
      ' ',
    ),
  short:
    'high-card pair two-pair three-of-a-kind straight full-house flush four-of-a-kind straight-flush'.split(
      ' ',
    ),
  shortTrips:
    'high-card pair two-pair straight three-of-a-kind full-house flush four-of-a-kind straight-flush'.split(
      ' ',
    ),
};

function grouped(ranks) {
  const count = (rank) => ranks.filter((other) => other === rank).length;
  const order = [...new Set(ranks)].sort((a, b) => count(b) - count(a) || b - a);
  return { category: SHAPES[order.map(count).join('')], order };
}

export function high(five, categories) {
  let { category, order } = grouped(five.map(([rank]) => '..23456789TJQKA'.indexOf(rank)));
  const wheel = categories === ORDERS.standard ? '14,5,4,3,2' : '14,9,8,7,6';
  const straight = order.length === 5 && (order[0] - order[4] === 4 || order.join() === wheel);
  const flush = five.every(([, suit]) => suit === five[0][1]);
  if (order.join() === wheel) order = [...order.slice(1), 1];
  if (straight || flush) category = straight && flush ? 'straight-flush' : flush ? 'flush' : 'straight';
  return [categories.indexOf(category), ...order];
}

/** Negated, so that higher wins here too. */
export function low(five) {
  const { category, order } = grouped(five.map(([rank]) => '.A23456789TJQK'.indexOf(rank)));
  return [ORDERS.standard.indexOf(category), ...order].map((number) => 0 - number);
}

export function best(hole, board, omaha, rate) {
  const hands = omaha
    ? choose(hole, 2).flatMap((two) => choose(board, 3).map((three) => [...two, ...three]))
    : choose([...hole, ...board], 5);
  return hands.map(rate).sort(compare).at(-1);
}
