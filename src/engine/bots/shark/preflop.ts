/**
 * Before the flop: ranges by position where nobody has raised, and otherwise the value of each move against their
 * range. Most short stacks do not come here, since `short-stack.ts` solves them.
 */
import { holdingOf, type Weights } from '../../ranges/holdings';
import { chanceOf, openingFrequency } from './model';
import {
  PUSH_FOLD_BLINDS,
  sized,
  type Valued,
  type Rival,
  type Situation,
  type WeighedOptions,
} from './options';
import { after, spotOf, type PublicHand } from './public-hand';
import { chancesOf, split } from './ranges';
import { sample } from './sampling';
import { allInOrder, openingOrder } from './starting-order';

const TRIALS = 1200;
/** For an all-in, where a point of equity is worth whole blinds. */
const CAREFUL_TRIALS = 6000;

// These were set by hand, against the moves of strong players and the results of long matches.
/** The share of its equity that an unsuited, unconnected hand keeps, and what is added heads-up, where ranges are weak. */
const REALISED = { inPosition: 0.81, outOfPosition: 0.64, headsUp: 0.12 };
/** What a failed steal costs, for each chip that it risks. */
const STEAL_COST = 1.2;
/** The share of a call that is lost to each player who may yet raise. */
const SQUEEZE = 0.055;
/** The share of a raise that is charged against it, for the model's errors. */
const ERROR_MARGIN = 0.075;

const mean = (values: Float32Array) => values.reduce((sum, value) => sum + value) / values.length;

const spotFor = (hand: PublicHand, { player }: Rival) =>
  spotOf(
    hand,
    hand.players.find(({ seat }) => seat === player.seat)!,
  );

/** The chance that some rivals all fold to a raise, each in their turn. */
function foldsTo({ hand, own }: Situation, rivals: readonly Rival[], added: number, known = true): number {
  let next = after(hand, own, 'raise', added);
  const turn = ({ player }: Rival) => (hand.players.indexOf(player) - hand.players.indexOf(own) + 10) % 10;
  return [...rivals]
    .sort((a, b) => turn(a) - turn(b))
    .reduce((chance, rival) => {
      const folds = chanceOf(known ? rival.reads : {}, 'fold', spotFor(next, rival));
      next = after(
        next,
        next.players.find(({ seat }) => seat === rival.player.seat)!,
        'fold',
        0,
      );
      return chance * folds;
    }, 1);
}

function unopened(situation: Situation): Valued[] {
  const { spot, hole, rivals, hand, raise } = situation;
  const top = 1 - openingOrder().strength[holdingOf(hole[0], hole[1])];
  const limpers = rivals.filter(({ player }) => player.entered).length;
  const free = spot.toCall === 0;
  const passive = (value: number): Valued => ({
    kind: 'passive',
    added: spot.toCall,
    value,
    motive: free ? 'check' : 'odds',
  });
  /** What a hand is worth in a range of some width: nothing at its edge, and more and more toward the top. */
  const worth = (width: number) =>
    top <= width ? 0.02 + 0.5 * Math.log(width / top) ** 2 : -0.5 * Math.log(top / width);
  const base = free ? spot.pot * (0.6 - 0.4 * top) : 0;
  if (!raise) return [passive(base)];

  const depth = (spot.stack + situation.own.bet) / hand.price;
  if (depth <= PUSH_FOLD_BLINDS) {
    // Antes make a stack shorter than its blinds say.
    const short = depth * Math.min(1, (1.5 * hand.price) / (spot.pot - limpers * hand.price)) ** 0.7;
    // This is near the share of hands that the solve goes all-in with. A limper counts as two players behind.
    const width =
      (0.6 / Math.max(1, spot.behind + limpers * 2) ** 0.75) * Math.sqrt(PUSH_FOLD_BLINDS / short);
    const spare = width - (1 - allInOrder().strength[holdingOf(hole[0], hole[1])]);
    const shove: Valued = {
      kind: 'raise',
      added: sized(situation, Infinity),
      value: base + (spare > 0 ? 0.1 + worth(1) * 0.3 : -0.2 - top * depth * 0.12),
      motive: 'shove',
    };
    return [shove, passive(free ? base : spot.toCall * 6 < spot.pot ? 0.05 : -0.3)];
  }

  const outOfPosition = spot.invested && !spot.inPosition;
  const added = sized(
    situation,
    hand.price * ((outOfPosition || free ? 3.2 : 2.3) + limpers * 1.2) - situation.own.bet,
  );
  const folds = foldsTo(situation, rivals, added);
  const foldFactor = Math.min(
    1.6,
    Math.max(0.85, (folds / Math.max(0.01, foldsTo(situation, rivals, added, false))) ** 0.55),
  );
  const antes = Math.min(1.5, Math.max(1, (spot.pot / hand.price - limpers) / 1.5) ** 0.5);
  const usual = free
    ? limpers > 1
      ? 0.14
      : 0.28
    : openingFrequency(spot) * antes * (limpers > 0 ? 0.75 : 1);
  const opening = worth(Math.min(1, usual * foldFactor));
  // A raise with any two cards, where it wins the pot at once often enough.
  const steal = folds * spot.pot - (1 - folds) * added * STEAL_COST - base * folds;
  const completes = spot.invested
    ? spot.headsUp
      ? 0.88
      : 0.55
    : limpers > 0 && (hole[0] >> 2 === hole[1] >> 2 || (hole[0] & 3) === (hole[1] & 3))
      ? usual * 1.6
      : 0;
  const limp = completes > 0 ? worth(completes) : -0.3;
  // Where it would never limp, a limp with a good hand still keeps a part of that hand's worth.
  const limpOut = completes > 0 || opening < 1 ? limp : opening / 2;
  return [
    {
      kind: 'raise',
      added,
      value: base + Math.max(opening + (opening > 0 ? Math.max(0, limp) : 0), steal),
      motive: opening > 0 ? 'open' : 'steal',
    },
    passive(free ? base : limpOut),
  ];
}

/** The share of its equity that a hand keeps through the later streets. */
function realisation({ hole, spot }: Situation, inPosition: boolean, left: number): number {
  const [high, low] = [Math.max(...hole) >> 2, Math.min(...hole) >> 2];
  const shape =
    high === low
      ? 0.08
      : ((hole[0] & 3) === (hole[1] & 3) ? 0.12 : 0) +
        ([0.07, 0.05, 0.025][high - low - 1] ?? 0) +
        (low >= 8 ? 0.04 : 0);
  const deep =
    (inPosition ? REALISED.inPosition : REALISED.outOfPosition) +
    shape +
    (spot.headsUp ? REALISED.headsUp : 0);
  return 1 + (deep - 1) * Math.min(1, left / 4) ** 0.5;
}

function raised(situation: Situation): WeighedOptions {
  const { spot, rivals, hand, own, raise } = situation;
  const lead =
    rivals.find(({ player }) => player === hand.aggressor) ??
    rivals.reduce((most, rival) => (rival.player.bet > most.player.bet ? rival : most));
  const callers = rivals.filter(
    (rival) => rival !== lead && rival.player.entered && rival.player.bet >= hand.price * 0.5,
  );
  const undecided = rivals.filter((rival) => rival !== lead && !callers.includes(rival));
  const committing = spot.toCall > spot.stack * 0.3;
  const { dealt, shares, headsUpShares } = sample(
    situation,
    [lead, ...callers].map(({ range }) => range),
    committing ? CAREFUL_TRIALS : TRIALS,
  );
  const equity = mean(shares);
  const later = (other: Rival) => hand.players.indexOf(other.player) > hand.players.indexOf(own);
  const inPosition = ![lead, ...callers].some(later);

  const valueAt = (share: number, pot: number, added: number) => {
    const left = (spot.stack - added) / pot;
    // The best hands win more than their share, because more goes in later when they are ahead.
    const lever = Math.max(0, share - 0.55) * Math.min(1.5, left);
    return pot * (share * realisation(situation, inPosition, left) + lever) - added;
  };
  // A short stack passes up a call that only breaks even, since it may be its last.
  const caution = spot.stack <= PUSH_FOLD_BLINDS ? 0.012 : 0;
  const squeeze = (undecided.length * (committing ? 0.025 : SQUEEZE) + caution) * spot.toCall;
  const options: Valued[] = [
    {
      kind: 'passive',
      added: spot.toCall,
      value: valueAt(equity, spot.pot + spot.toCall, spot.toCall) - squeeze,
      motive: 'odds',
    },
  ];
  if (!raise) return { options };

  const times = spot.raises > 1 ? 2.4 : inPosition ? 3.2 : 4.2;
  const total = hand.price * (times + callers.length) - own.bet;
  const sizes = new Set([sized(situation, total > spot.stack * 0.36 ? Infinity : total), ...situation.also]);
  if (spot.raises > 1 || spot.stack < 35) sizes.add(sized(situation, Infinity));
  for (const added of sizes) {
    const next = after(hand, own, 'raise', added);
    const parts = split(lead.range, lead.reads, spotFor(next, lead), []);
    const [folds, calls, raises] = chancesOf(parts, lead.range);
    const shareAgainst = (part: Weights) => {
      let [won, weight] = [0, 1e-9];
      dealt.forEach((holding, trial) => {
        weight += part[holding] / lead.range[holding];
        won += (headsUpShares[trial] * part[holding]) / lead.range[holding];
      });
      return won / weight;
    };
    const potAt = (chips: number) =>
      spot.pot + chips + Math.min(lead.player.stack, own.bet + chips - lead.player.bet);
    // Against the leader alone, only what they can match is at stake. The rest is a side pot with whoever else calls.
    const reach = Math.max(spot.toCall, lead.player.stack + lead.player.bet - own.bet);
    const risked = Math.min(added, spot.stack, reach);
    const aside = Math.min(added, spot.stack) - risked;
    const again = Math.min(spot.stack, reach, risked * 2.4 > spot.stack * 0.4 ? Infinity : risked * 2.4);
    const called = valueAt(shareAgainst(parts.passive), potAt(risked), risked);
    const reraised = Math.max(-risked, valueAt(shareAgainst(parts.raise), potAt(again), again));
    // Whoever else goes on has a hand at least as good as those that call here.
    const alone = foldsTo(situation, [...callers, ...undecided], added);
    const met = calls + raises > 1e-6 ? (calls * called + raises * reraised) / (calls + raises) : 0;
    const value =
      alone * (folds * spot.pot + (1 - folds) * met) +
      (1 - alone) * (met + aside * (2 * (mean(headsUpShares) - 0.12) - 1) - (committing ? 0 : 0.15 * risked));
    const margin = ERROR_MARGIN * risked * +(lead.player.stack > 0);
    options.push({
      kind: 'raise',
      added,
      value: value - margin,
      margin,
      motive: called > 0 ? 'value' : 'bluff',
    });
  }
  return { options };
}

export function weighPreflop(situation: Situation): WeighedOptions {
  // With no raise to be had, a call is all-in for someone, and only the price matters.
  if (situation.spot.raises > 0 || (!situation.raise && situation.spot.toCall > 0)) return raised(situation);
  return { options: unopened(situation) };
}
