import { describe, expect, test } from 'vitest';
import { blinds, checkDown, deal, finish, play, times } from './play';

const blank = '2c7d9h3sJc';

describe('who wins', () => {
  const headsUp = (hole, board, options) =>
    finish([1000, 1000], checkDown(2), { ...deal(hole, board), ...options });

  test.each([
    ['the wheel is a straight', 'Ah2d KdKc', '3c4d5sKh9c', 0],
    ['the wheel is the lowest straight', 'Ah2d 6d2c', '3c4d5sKh9c', 1],
    ['a straight does not go round the corner', 'Ah2d 9d8c', '3cQdKs7h9c', 1],
    ['flushes compare on all five cards', 'Qc7d Ah5d', 'QdJd9dKc6d', 0],
    ['of three pairs the top two play', '7c5h Kh6s', '4d8s4h7d8c', 0],
    ['the kicker decides', 'Ks8h Qs4d', '9c7s5h5s3c', 0],
    ['quads on the board go by the kicker', 'KsKh As2d', '5c5s5h5d3c', 1],
  ])('%s', (_, hole, board, winner) => expect(headsUp(hole, board)[winner]).toBe(1010));

  test('the board plays for everyone', () => {
    const stacks = [1000, 1000, 1000, 1000];
    expect(finish(stacks, checkDown(4), deal('9c2s JhKh Qc4h Qh8d', 'JdTcQsKs9s'))).toEqual(stacks);
  });

  test('Omaha uses exactly two hole cards', () => {
    expect(headsUp('AsKdQc8h 9d9c4h4d', '2s7s9sJs3c', { variant: 'omaha' })).toEqual([990, 1010]);
  });

  test('in short deck a flush beats a full house', () => {
    expect(headsUp('Ah7h KcKd', 'KhQh8hQs6c', { variant: 'short-deck' })).toEqual([1010, 990]);
  });

  test('in short deck A-6-7-8-9 is a straight', () => {
    expect(headsUp('Ah6d KcQd', '7s8c9hKhQs', { variant: 'short-deck' })).toEqual([1010, 990]);
  });

  test('in short deck a straight beats trips, unless the option says otherwise', () => {
    expect(headsUp('Th6d KcKd', '7s8c9hKhQs', { variant: 'short-deck' })).toEqual([1010, 990]);
    expect(headsUp('Th6d KcKd', '7s8c9hKhQs', { variant: 'short-deck', tripsBeatStraight: true })).toEqual([
      990, 1010,
    ]);
  });
});

describe('pots', () => {
  test('betting goes on around an all-in player', () => {
    const moves = `raise 100, call, call, bet 200, call, ${times('check', 4)}`;
    expect(finish([100, 1000, 1000], moves, deal('AsAh KsKh QsQh', '2c7d9c3dJc'))).toEqual([300, 1100, 700]);
  });

  test('ties across side pots', () => {
    const cards = deal('AsAh AdAc KsKh QsQh', blank);
    expect(finish([50, 100, 200, 200], 'raise 200, call, call, call', cards)).toEqual([100, 250, 200, 0]);
  });

  test('the odd chip goes to the first winner left of the button', () => {
    const options = { ...blinds(1, 2), ...deal('4c5d AsKh AdKc', blank) };
    expect(finish([100, 100, 100], `raise 7, fold, call, ${times('check', 6)}`, options)).toEqual([
      99, 101, 100,
    ]);
  });

  test('two odd chips go one each, from the left of the button', () => {
    const options = { ...blinds(2, 4), button: 1, ...deal('2c3d 4c5d 6c7d 8c9d', 'AsKsQsJsTs') };
    expect(finish([50, 50, 50, 50], 'raise 50, call, fold, call', options)).toEqual([51, 50, 48, 51]);
  });

  test('folded bets do not split a pot into layers', () => {
    const options = { ...blinds(100, 200), ...deal('2c3d 4c5d 6c7d 8c9d 2d4h', 'AsKsQsJsTs') };
    const stacks = finish(Array(5).fill(10000), 'raise 10000, call, call, fold, fold', options);
    expect(stacks).toEqual([9900, 9800, 10100, 10100, 10100]);
  });

  test('an uncalled excess goes back', () => {
    const hand = play([98, 102], 'raise 102, call', { ...blinds(1, 2), ...deal('AsAh KsKh', blank) });
    expect(hand.players.map(({ stack }) => stack)).toEqual([196, 4]);
    expect(hand.log).toContainEqual({ type: 'return', seat: 1, amount: 4 });
  });

  test('a side pot with one player left is won without a showdown', () => {
    const moves = 'raise 200, call, call, check, bet 100, fold';
    expect(finish([50, 1000, 1000], moves, deal('AsAh KsKh 8s4h', blank))).toEqual([150, 800, 1100]);
  });

  test('a short ante wins only that much from each player', () => {
    const options = { ante: 5, ...deal('KsKh QsQh AsAh', blank) };
    expect(finish([100, 100, 2], checkDown(2), options)).toEqual([111, 85, 6]);
  });

  test('a big-blind ante is dead money in the main pot', () => {
    const options = { bigBlindAnte: 10, ...deal('KsKh QsQh AsAh', blank) };
    expect(finish([100, 100, 2], `call, ${checkDown(2)}`, options)).toEqual([106, 80, 16]);
  });
});

describe('hi-lo', () => {
  const hiLo = (hole, extra) => ({
    variant: 'omaha-hi-lo',
    betting: 'no-limit',
    ...deal(hole, '3c5d7hKdKs'),
    ...extra,
  });

  test('the odd chip goes to the high half', () => {
    const options = hiLo('9c9dTcTd KhKcQdQc As2sJhJd');
    expect(finish([100, 100, 100], 'raise 100, fold, call', options)).toEqual([95, 103, 102]);
  });

  test('a shared low is quartered', () => {
    expect(finish([100, 100], 'raise 100, call', hiLo('Ah2hKhKc As2sJhJd'))).toEqual([150, 50]);
  });

  test('a side pot whose own contenders have no low goes wholly to high', () => {
    const options = hiLo('9c9dTcTd KhKcQdQc As2sJhJd');
    expect(finish([100, 100, 20], 'raise 20, raise 100, call', options)).toEqual([0, 190, 30]);
  });
});

describe('showing', () => {
  const shows = (moves, stacks = [500, 500, 500]) =>
    play(stacks, moves, deal('QsQh AsAh KsKh', blank))
      .log.filter(({ type }) => type === 'show' || type === 'muck')
      .map(({ type, seat }) => `${type} ${seat}`);
  const toRiver = `call, call, ${times('check', 7)}`;

  test('with no river bet, the first player left of the button shows, and a beaten hand is mucked', () => {
    expect(shows(checkDown(3))).toEqual(['show 0', 'show 1', 'muck 2']);
  });

  test('the last aggressor of the final street shows first', () => {
    expect(shows(`${toRiver}, bet 10, call, raise 40, call, call`)).toEqual(['show 2', 'muck 0', 'show 1']);
  });

  test('a bet on an earlier street does not count', () => {
    expect(shows(`raise 40, call, call, ${times('check', 9)}`)[0]).toBe('show 0');
  });

  test('once no more betting is possible, every hand is turned up before the board runs out', () => {
    const { log } = play([500, 500, 500], 'raise 500, call, call');
    const types = log.slice(log.findLastIndex(({ type }) => type === 'action') + 1).map(({ type }) => type);
    expect(types.slice(0, 6)).toEqual(['show', 'show', 'show', 'street', 'street', 'street']);
  });

  test('a hand that wins uncontested is not shown', () => expect(shows('raise 40, fold, fold')).toEqual([]));
});
