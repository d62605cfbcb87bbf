/** From the flop on: what checking, calling and a few sizes of bet are each worth against the rivals' ranges. */
import type { Weights } from '../../ranges/holdings';
import { sumOf } from '../baseline/vectors';
import { runoutsOf, winsAgainst } from './board';
import { chanceOf } from './model';
import { sized, type Valued, type Rival, type Situation, type WeighedOptions } from './options';
import { after, spotOf, type PublicHand } from './public-hand';
import { chancesOf, split } from './ranges';

/** By runout, our chance of winning. */
type Wins = Float64Array;

const mean = (wins: Wins) => wins.reduce((sum, share) => sum + share) / wins.length;
const product = (all: Wins[]): Wins =>
  all.reduce((joint, wins) => joint.map((share, row) => share * wins[row]));

/** How much is usually bet from here to the showdown, as a multiple of the pot, by the number of streets to come. */
const LEVERAGE = [0, 0.8, 1.7];

// These were set by hand, against the moves of strong players and the results of long matches.
/** How much of a middling hand's share is lost to later bets. */
const LOST_TO_BETS = { inPosition: 0.1, outOfPosition: 0.2 };
/**
 * The model's errors grow with the chips at risk, so a move's value is cut by this fraction of them. Calls go by
 * street.
 */
const ERROR_MARGIN = { call: [0.2, 0.24, 0.1], bet: 0.19, raise: 0.17, lead: 0.4 };

export function weighPostflop(situation: Situation): WeighedOptions {
  const { hand, own, spot, rivals, hole, raise } = situation;
  const { board } = hand;
  const runouts = runoutsOf([...hole, ...board]);
  const against = (range: Weights) => winsAgainst(runouts, range);
  const playerIn = (next: PublicHand, { player }: Rival) => next.players[hand.players.indexOf(player)];
  const full = rivals.map(({ range }) => against(range));

  /** A rival who is all-in can take only their own layer of a pot, so beating them matters by that share. */
  function stakeIn(i: number, pot: number): Wins {
    const { stack, committed } = rivals[i].player;
    if (stack > 0 || rivals.length === 1) return full[i];
    const layer = hand.players.reduce(
      (sum, other) => sum + Math.min(committed, other.committed + (other === own ? spot.toCall : 0)),
      0,
    );
    return full[i].map((win) => 1 - Math.min(1, layer / pot) * (1 - win));
  }
  const now = rivals.map((_, i) => stakeIn(i, spot.pot + spot.toCall));

  // How the rivals will treat a bet on a later street, and how often they will make one.
  const later = {
    ...spot,
    street: Math.min(3, spot.street + 1),
    opponents: 1,
    lead: 'none' as const,
    stack: Infinity,
  };
  const callChance = Math.max(
    ...rivals.map(
      ({ reads }) =>
        1 - chanceOf(reads, 'fold', { ...later, raises: 1, toCall: spot.pot * 0.7, pot: spot.pot * 1.7 }),
    ),
  );
  const betChance = Math.max(
    ...rivals.map(({ reads }) => chanceOf(reads, 'raise', { ...later, raises: 0, toCall: 0 })),
  );

  /**
   * What we expect from a pot once this street's betting ends. Strong hands win more than the pot; middling ones are
   * pushed off their share.
   */
  function worth(wins: Wins, pot: number, left: number, initiative: boolean): number {
    const lever = Math.min(LEVERAGE[3 - spot.street], Math.max(0, left) / pot);
    const room = Math.min(1, lever / 0.8);
    const bluff = Math.max(0, (1 - callChance) ** rivals.length * 1.7 - 0.7) * room * 0.7;
    const pressure =
      betChance *
      Math.sqrt(lever) *
      (spot.inPosition ? LOST_TO_BETS.inPosition : LOST_TO_BETS.outOfPosition) *
      (initiative ? 0.8 : 1);
    let sum = 0;
    for (const win of wins)
      sum +=
        win +
        lever * 0.8 * Math.max(0, callChance - 2 * (1 - win)) -
        pressure * 4 * win * (1 - win) +
        bluff * (1 - win) ** 2;
    return (pot * sum) / wins.length;
  }

  const callMargin = spot.toCall * ERROR_MARGIN.call[spot.street - 1];
  function passiveValue(): number {
    if (spot.toCall > 0) {
      // Those still to act mostly fold, and sometimes raise us off the hand.
      const waiting = rivals.map(({ player }) => player.stack > 0 && player.bet < hand.price);
      const wins = product(
        now.map((shares, i) => (waiting[i] ? shares.map((share) => 0.45 + 0.55 * share ** 1.8) : shares)),
      );
      const pot = spot.pot + spot.toCall * (1 + 0.4 * spot.behind);
      return worth(wins, pot, spot.stack - spot.toCall, false) - spot.toCall - callMargin;
    }
    const next = after(hand, own, 'passive', 0);
    const bet = Math.min(spot.stack, spot.pot * 0.65);
    let [reach, value] = [1, 0];
    const wins = [...now];
    rivals.forEach((rival, i) => {
      if (rival.player.acted || rival.player.stack === 0) return;
      const parts = split(rival.range, rival.reads, spotOf(next, playerIn(next, rival)), board);
      const bets = sumOf(parts.raise) / sumOf(rival.range);
      const facing = product([
        against(parts.raise),
        ...wins.filter((_, other) => other !== i).map((shares) => shares.map(Math.sqrt)),
      ]);
      const called = worth(facing, spot.pot + 2 * bet, spot.stack - bet, false) - bet;
      // A hand that is far ahead of the bet can raise it.
      const raised = Math.max(0, mean(facing) - 0.78) * 4 * callChance * Math.min(spot.stack - bet, 2 * bet);
      value += reach * bets * Math.max(0, called + raised);
      reach *= 1 - bets;
      wins[i] = against(parts.passive);
    });
    return value + reach * worth(product(wins), spot.pot, spot.stack, false);
  }

  function raiseOption(added: number): Valued {
    const next = after(hand, own, 'raise', added);
    const risked = Math.min(added, spot.stack);
    let [allFold, noRaise, calledChips] = [1, 1, 0];
    let raiser: { chance: number; range: Weights } | undefined;
    // For each rival: we win if they fold, or if they call and lose.
    const survives = rivals.map((rival, i) => {
      const { player, range, reads } = rival;
      if (player.stack === 0) return full[i].map(() => 1);
      const parts = split(range, reads, spotOf(next, playerIn(next, rival)), board);
      const [folds, calls, raises] = chancesOf(parts, range);
      const folding = folds / Math.max(1e-9, folds + calls);
      allFold *= folding;
      noRaise *= 1 - raises;
      calledChips += (1 - folding) * Math.min(player.stack, own.bet + risked - player.bet);
      if (raises > (raiser?.chance ?? 1e-3)) raiser = { chance: raises, range: parts.raise };
      return against(parts.passive).map((share) => folding + (1 - folding) * share);
    });

    const goesOn = Math.max(1e-9, 1 - allFold);
    // Those who are all-in are there at the end, whatever the others do.
    const withAllIn = (wins: Wins, pot: number) =>
      product([wins, ...rivals.flatMap(({ player }, i) => (player.stack === 0 ? [stakeIn(i, pot)] : []))]);
    const callers = product(survives).map((share) => Math.min(1, Math.max(0, (share - allFold) / goesOn)));
    const wins = withAllIn(callers, spot.pot + risked * 2);
    const uncalled =
      (spot.pot + spot.toCall) *
        mean(
          withAllIn(
            callers.map(() => 1),
            spot.pot + spot.toCall,
          ),
        ) -
      spot.toCall;
    const matched = calledChips / goesOn;
    // Whatever nobody can match comes back.
    const staked =
      rivals.length === 1 ? risked : Math.min(risked, Math.max(matched + spot.toCall, spot.toCall));
    const called = worth(wins, spot.pot + staked + matched, spot.stack - risked, true) - staked;
    const again = Math.min(spot.stack, risked * 3);
    const reraised = raiser
      ? Math.max(
          -risked,
          worth(against(raiser.range), spot.pot - spot.toCall + 2 * again, spot.stack - again, false) - again,
        )
      : called;
    const value = noRaise * (allFold * uncalled + goesOn * called) + (1 - noRaise) * reraised;

    const share = mean(wins);
    const drawing = wins.filter((win) => win > 0.8).length > wins.length * 0.14;
    const margin =
      (risked + spot.pot * 0.4) *
      (spot.toCall > 0
        ? ERROR_MARGIN.raise
        : spot.lead === 'waiting'
          ? ERROR_MARGIN.lead
          : ERROR_MARGIN.bet) *
      (1 - share * 0.7) *
      (spot.toCall > 0 ? 1 : spot.opponents);
    return {
      kind: 'raise',
      added,
      value: value - margin,
      margin,
      motive: share >= 0.5 ? 'value' : drawing ? 'semi-bluff' : 'bluff',
    };
  }

  // On the river, a hand that nothing beats has at least an even share, however many may tie it.
  const safe =
    spot.street === 3 &&
    rivals.every(({ range }) => range.every((weight, at) => weight === 0 || runouts.results[at] > 0));
  const equity = Math.max(mean(product(now)), safe ? 1 / (rivals.length + 1) : 0);
  const least = safe ? Math.max(0, equity * (spot.pot + spot.toCall) - spot.toCall) : -Infinity;
  const options: Valued[] = [
    {
      kind: 'passive',
      added: spot.toCall,
      value: Math.max(least, passiveValue()),
      margin: callMargin,
      motive: equity > 0.8 && spot.stack > spot.toCall ? 'trap' : spot.toCall > 0 ? 'odds' : 'check',
    },
  ];
  if (raise) {
    const fractions = spot.toCall > 0 ? [0.75] : [0.36, 0.75];
    // Bets beyond the pot are for hands that want a call, and for stacks that are nearly in.
    if (equity > 0.6 || spot.stack < spot.pot * 1.5)
      fractions.push(1.6, ...(callChance > 0.8 || spot.stack < spot.pot * 4 ? [Infinity] : []));
    const sizes = fractions.map((fraction) =>
      sized(situation, spot.toCall + (spot.pot + spot.toCall) * fraction),
    );
    for (const added of new Set([...sizes, ...situation.also])) options.push(raiseOption(added));
  }
  return { options, safe };
}
