/** A player's habits, counted from hand records alone. It shares no code with the table's own counting. */
const raises = ({ action }) => action === 'bet' || action === 'raise';
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Each move of a hand, with the raises before it on its street and whether the chips allowed another. */
function movesOf({ actions, posts, players, variant }) {
  const first = /stud|razz/.test(variant) ? 'third' : 'preflop';
  const left = players.map(({ startingStack }) => startingStack);
  const front = players.map(() => 0);
  for (const { player, kind, amount } of posts) {
    const paid = Math.min(amount, left[player]);
    left[player] -= paid;
    if (kind !== 'ante' && kind !== 'dead') front[player] += paid;
  }
  const moves = [];
  for (const move of actions.filter(({ action }) => action !== 'show' && action !== 'muck')) {
    if (move.street !== (moves.at(-1)?.street ?? first)) front.fill(0);
    const deep = [...players.keys()].filter(
      (player) =>
        left[player] + front[player] > Math.max(...front) &&
        !moves.some((made) => made.player === player && made.action === 'fold'),
    );
    moves.push({
      ...move,
      first: move.street === first,
      second: move.street === 'flop' || move.street === 'fourth',
      before: moves.filter((made) => made.street === move.street && raises(made)),
      mayRaise: deep.includes(move.player) && deep.length > 1,
    });
    const added = raises(move) ? move.amount - front[move.player] : move.amount;
    left[move.player] -= added;
    front[move.player] += added;
  }
  return moves;
}

/** For each statistic, whether the player took each chance that one hand gave them. */
function chancesIn(record, player) {
  const moves = movesOf(record);
  const own = moves.filter((move) => move.player === player);
  const early = own.filter(({ first }) => first);
  const flop = own.filter(({ second }) => second);
  const leader = moves.findLast((move) => move.first && raises(move))?.player;
  const folds = ({ action }) => action === 'fold';
  const showdown = !own.some(folds) && record.players.length - moves.filter(folds).length > 1;
  const sawFlop = !early.some(folds) && (showdown || moves.some(({ first }) => !first));
  return {
    VPIP: [early.some((move) => raises(move) || move.action === 'call')],
    PFR: [early.some(raises)],
    Limp: [early.some(({ action, before }) => action === 'call' && before.length === 0)],
    '3-bet': early.filter(({ before, mayRaise }) => before.length === 1 && mayRaise).map(raises),
    'Fold to 3-bet': early
      .filter(({ before }) => before.length === 2 && before[0].player === player)
      .map(folds),
    'C-bet': flop.filter(({ before }) => before.length === 0 && leader === player).map(raises),
    'Fold to c-bet': flop
      .filter(({ before }) => before.length === 1 && before[0].player === leader)
      .map(folds),
    Showdowns: sawFlop ? [showdown] : [],
    'Won there': showdown ? [record.awards.some((award) => award.player === player)] : [],
  };
}

/** By the HUD's label, how often the player in a seat did it and out of how many; and their bets and calls. */
export function recount(records, seat) {
  const played = records
    .map((record) => ({ record, player: record.players.findIndex((dealt) => dealt.seat === seat) }))
    .filter(({ player }) => player >= 0);
  const hands = played.map(({ record, player }) => chancesIn(record, player));
  const later = played.flatMap(({ record, player }) =>
    movesOf(record).filter((move) => move.player === player && !move.first),
  );
  return {
    shares: Object.keys(hands[0]).map((label) => {
      const chances = hands.flatMap((hand) => hand[label]);
      return { label, count: sum(chances.map(Number)), chances: chances.length };
    }),
    bets: later.filter(raises).length,
    calls: later.filter(({ action }) => action === 'call').length,
  };
}
