import { describe, expect, test } from 'vitest';
import { applyMove, startHand } from '../../../src/engine';
import { expectRefusal } from '../../support/errors';
import { blinds, menu, offer, play } from './play';

const deep = [10000, 10000, 10000];

describe('order of play', () => {
  test('heads-up the button posts the small blind and acts first', () => {
    expect(menu([1000, 1000])).toEqual(offer(1, 5, 20, 1000));
    expect(menu([1000, 1000], '', { button: 0 })).toEqual(offer(0, 5, 20, 1000));
    expect(menu([0, 1000, 0, 1000], '', { button: 1 })).toEqual(offer(1, 5, 20, 1000));
  });

  test('heads-up the button acts last after the flop', () => {
    expect(menu([1000, 1000], 'call, check')).toEqual(offer(0, 0, 10, 990));
  });

  test('the big blind has an option in a limped pot', () => {
    expect(menu([1000, 1000, 1000], 'call, call')).toEqual(offer(1, 0, 20, 1000));
  });

  test('a straddle acts last, has an option, and doubles the least raise', () => {
    const options = { straddles: [20] };
    expect(menu([500, 500, 500, 500], '', options)).toEqual(offer(3, 20, 40, 500));
    expect(menu([500, 500, 500, 500], 'call, call, call', options)).toEqual(offer(2, 0, 40, 500));
    expect(menu([500, 500, 500, 500], 'call, call, call, check', options)).toEqual(offer(0, 0, 10, 480));
  });

  test('a button blind is the only blind, and the button has its option', () => {
    const options = { variant: 'short-deck', ante: 10, buttonBlind: 10 };
    expect(menu([500, 500, 500], '', options)).toEqual(offer(0, 10, 20, 490));
    expect(menu([500, 500, 500], 'call, call', options)).toEqual(offer(2, 0, 20, 490));
  });
});

describe('the size of a raise', () => {
  test('a raise is at least the last raise', () => {
    expect(menu(deep, 'raise 300', blinds(50, 100))).toEqual(offer(0, 250, 500, 10000));
    expect(menu(deep, 'raise 300, raise 1000', blinds(50, 100))).toEqual(offer(1, 900, 1700, 10000));
  });

  test('the minimum bet resets on each street', () => {
    expect(menu(deep, 'raise 300, call, fold', blinds(50, 100))).toEqual(offer(0, 0, 100, 9700));
  });

  test('a short stack may go all-in for less than a full raise', () => {
    expect(menu([29, 500, 500], 'raise 22', blinds(1, 2))).toEqual(offer(0, 21, 29, 29));
  });

  test("the minimum raise is not capped by the opponent's stack", () => {
    expect(menu([200, 1000], 'raise 100, raise 180', blinds(10, 20))).toEqual(offer(1, 80, 260, 1000));
  });

  test('a raise over a short all-in bet adds a full bet to it', () => {
    expect(menu([13, 500, 500], 'call, call, check, bet 3')).toEqual(offer(1, 3, 13, 490));
  });
});

describe('reopening', () => {
  const short = [19, 200, 16, 200];
  const twoShort = [1000, 135, 1000, 210, 1000];
  const added = 'call, call, call, call, check, bet 100, raise 125, call, raise 200, call';

  test('a short all-in does not reopen betting to a caller', () => {
    expect(menu(short, 'raise 16, call, raise 19, call', blinds(1, 2))).toEqual(offer(3, 3));
  });

  test('a player yet to act may raise over a short all-in', () => {
    expect(menu(short, 'raise 16, call, raise 19', blinds(1, 2))).toEqual(offer(1, 17, 33, 200));
  });

  test('short all-ins that add up to a full raise reopen betting', () => {
    expect(menu(twoShort, added)).toEqual(offer(0, 100, 300, 990));
  });

  test('short all-ins do not reopen betting to a player who faces less than a full raise', () => {
    expect(menu(twoShort, `${added}, call`)).toEqual(offer(2, 75));
  });

  test('an all-in one chip short of a full raise does not reopen, and a full one does', () => {
    expect(menu([49, 500, 500], 'raise 30, raise 49, call')).toEqual(offer(2, 19));
    expect(menu([50, 500, 500], 'raise 30, raise 50, call')).toEqual(offer(2, 20, 70, 500));
  });

  test('a short all-in bet does not reopen betting to a player who checked', () => {
    expect(menu([500, 13, 500], 'call, call, check, check, bet 3, call')).toEqual(offer(0, 3));
  });
});

describe('all-ins and short blinds', () => {
  test('a shove gets an answer', () => {
    expect(menu([3000, 1880], 'raise 60, raise 180, raise 1880', blinds(10, 20))).toEqual(offer(0, 1700));
  });

  test('no raise when nobody could call it', () => {
    expect(menu([5000, 910], 'raise 910', blinds(320, 640))).toEqual(offer(0, 270));
    expect(menu([500, 80, 100], 'raise 100')).toEqual(offer(0, 95));
  });

  test('a short big blind does not lower the price', () => {
    expect(menu([1000, 7, 1000], '', blinds(10, 20))).toEqual(offer(2, 20, 40, 1000));
  });

  test('the last player with chips acts only if another has really bet more', () => {
    expect(menu([4, 100])).toBeNull();
    expect(menu([7, 100])).toMatchObject({ seat: 1, raise: null });
  });

  test('an ante is not part of a bet', () => {
    expect(menu([100, 100, 100], '', { ante: 5 })).toEqual(offer(2, 10, 20, 95));
  });

  test('a short big blind posts the blind before a big-blind ante', () => {
    const posts = play([100, 14, 100], '', { bigBlindAnte: 10 }).log.filter(
      ({ type, seat }) => type === 'post' && seat === 1,
    );
    expect(posts).toMatchObject([
      { kind: 'big-blind', amount: 10 },
      { kind: 'dead', amount: 4 },
    ]);
  });
});

describe('pot limit', () => {
  const omaha = { variant: 'omaha' };
  const four = [1000, 1000, 1000, 1000];

  test('a pot-limit open is three and a half big blinds', () => {
    expect(menu(four, '', omaha)).toEqual(offer(2, 10, 20, 35));
  });

  test('the largest raise is the call plus the pot after the call', () => {
    expect(menu(four, 'raise 35', omaha).raise.max).toBe(120);
    expect(menu(four, 'raise 35, fold', omaha).raise.max).toBe(115);
    expect(menu(four, 'call, call, call, check, bet 40', omaha).raise.max).toBe(160);
  });

  test('short blinds count in full before the flop, and the real pot after it', () => {
    expect(menu([1000, 3, 1000, 1000], '', omaha).raise.max).toBe(35);
    expect(menu([1000, 3, 1000, 1000], 'call, call, call', omaha).raise.max).toBe(33);
  });
});

describe('fixed limit', () => {
  const limit = { betting: 'fixed-limit' };
  const capped = 'raise 20, raise 30, raise 40';

  test('the big blind is the first of four bets, and the cap is an option', () => {
    expect(menu(deep, capped, limit)).toEqual(offer(2, 20));
    expect(menu(deep, capped, { ...limit, cap: 5 })).toEqual(offer(2, 20, 50, 50));
    expect(menu(deep, `${capped}, raise 50`, { ...limit, cap: null })).toEqual(offer(0, 20, 60, 60));
  });

  test('the big bet starts on the turn', () => {
    expect(menu([99, 99], 'call, check', limit)).toEqual(offer(0, 0, 10, 10));
    expect(menu([99, 99], 'call, check, check, check', limit)).toEqual(offer(0, 0, 20, 20));
  });

  test('an all-in of half a bet counts as one, and a smaller one may be completed', () => {
    expect(menu([15, 99, 99], 'call, call, check, bet 5', limit)).toEqual(offer(1, 5, 15, 15));
    expect(menu([14, 99, 99], 'call, call, check, bet 4', limit)).toEqual(offer(1, 4, 10, 10));
  });

  test('only an all-in of half a bet or more reopens', () => {
    expect(menu([99, 25, 99], 'call, call, check, bet 10, raise 15, call', limit)).toEqual(
      offer(0, 5, 25, 25),
    );
    expect(menu([99, 24, 99], 'call, call, check, bet 10, raise 14, call', limit)).toEqual(offer(0, 4));
  });
});

describe('bad input', () => {
  const good = { stacks: [100, 100], button: 0, smallBlind: 1, bigBlind: 2 };

  test.each([
    [{ stacks: [100] }, 'invalid-players', '1'],
    [{ stacks: [100, 0] }, 'invalid-players', '[100,0]'],
    [{ stacks: Array(11).fill(9) }, 'invalid-players', '11'],
    [{ stacks: [100, 10.5] }, 'invalid-chips', '10.5'],
    [{ stacks: [100, -3] }, 'invalid-chips', '-3'],
    [{ stacks: [100, '50'] }, 'invalid-chips', '"50"'],
    [{ stacks: [2 ** 52, 2 ** 52] }, 'invalid-chips', 'sum'],
    [{ bigBlind: NaN }, 'invalid-chips', 'NaN'],
    [{ smallBlind: 3 }, 'invalid-chips', '3'],
    [{ ante: 0.5 }, 'invalid-chips', '0.5'],
    [{ straddles: [2] }, 'invalid-chips', 'straddles[0]'],
    [{ button: 2 }, 'invalid-option', '2'],
    [{ cards: { hole: ['AsKs', 'AsQd'] } }, 'duplicate-card', 'As'],
    [{ cards: { hole: ['AsKs'], board: 'Ks2c3c' } }, 'duplicate-card', 'Ks'],
    [{ cards: { hole: ['AsZz'] } }, 'invalid-card', 'Zz'],
    [{ cards: { hole: ['AsKsQs'] } }, 'invalid-card', 'AsKsQs'],
    [{ variant: 'razz', betting: 'no-limit' }, 'invalid-option', 'no-limit'],
  ])('%j is refused by name', (bad, code, named) =>
    expectRefusal(() => startHand({ ...good, ...bad }), code, named),
  );

  test('an illegal move is named beside the legal ones', () => {
    expectRefusal(
      () => applyMove(play([99, 99]), { action: 'raise', amount: 15 }),
      'illegal-move',
      '15',
      'from 20 to 99',
    );
    expectRefusal(() => applyMove(play([99, 99]), { action: 'check' }), 'illegal-move', 'check', 'call 5');
    expectRefusal(() => applyMove(play([99, 99], 'fold'), { action: 'check' }), 'hand-over');
  });
});
