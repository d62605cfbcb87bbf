/** The ready-made sets. Each draws a table and the betting up to one decision. `teaching.ts` picks the player's cards. */
import { DECK } from '../cards/card';
import { draw, remainingCodes } from '../cards/deck';
import type { ScriptedMove } from '../hand/scripted-move';
import { randomBelow, type Rng } from '../rng';
import type { Drill, DrillSetId } from './types';

/** A check and a call are one kind of move, and so are a bet and a raise. */
export type MoveKind = 'fold' | 'passive' | 'aggressive';

/** What a drill is meant to show: that one kind of move is right here, and that a tempting one is wrong. */
export type Lesson = readonly [right: MoveKind, wrong: MoveKind];

/** A drill that lacks only the cards of the player, who is in seat 0. */
export interface Line {
  drill: Drill;
  lesson: Lesson;
  /** Before the flop: roughly the share of hands with which the bolder of the lesson's two moves is right. */
  rangeWidth?: number;
}

const BIG_BLIND = 10;

const oneOf = <T>(rng: Rng, choices: readonly T[]): T => choices[randomBelow(rng, choices.length)];

/** A coin decides which of two moves is the right one, so that no single answer scores well. */
const eitherWay = (rng: Rng, a: MoveKind, b: MoveKind): Lesson => (rng() < 0.5 ? [a, b] : [b, a]);

const folds = (count: number) => Array<ScriptedMove>(count).fill('fold');

/** A player's place is their turn before the flop, from 0. The player at `place` gets seat 0. `depths` are by place. */
function tableOf(depths: readonly number[], place: number): Drill {
  const count = depths.length;
  const button = count === 2 ? 0 : count - 3;
  return {
    stacks: depths.map((_, seat) => depths[(seat + place) % count] * BIG_BLIND),
    blinds: { smallBlind: BIG_BLIND / 2, bigBlind: BIG_BLIND },
    button: (button - place + count) % count,
  };
}

const evenly = (count: number, depth: number) => Array<number>(count).fill(depth);

/** The places at a table of six. */
const [BUTTON, SMALL, BIG] = [3, 4, 5];

/** By the number of players behind, from one. */
const OPENS = [0.45, 0.44, 0.28, 0.22, 0.18, 0.15, 0.13, 0.11];

function opening(rng: Rng): Line {
  const count = oneOf(rng, [6, 6, 6, 9]);
  const place = randomBelow(rng, count - 1);
  return {
    drill: { ...tableOf(evenly(count, oneOf(rng, [40, 60, 100, 100, 150])), place), moves: folds(place) },
    lesson: eitherWay(rng, 'aggressive', 'fold'),
    rangeWidth: OPENS[count - place - 2],
  };
}

function bigBlind(rng: Rng): Line {
  const opener = randomBelow(rng, BIG);
  const size = oneOf(rng, opener === SMALL ? [25, 30, 30] : [20, 25, 25, 30]);
  const drill: Drill = {
    ...tableOf(evenly(6, oneOf(rng, [40, 60, 100, 100])), BIG),
    moves: [...folds(opener), `raise ${size}`, ...folds(SMALL - opener)],
  };
  if (rng() < 0.2) return { drill, lesson: ['aggressive', 'passive'], rangeWidth: 0.06 + 0.02 * opener };
  return {
    drill,
    lesson: eitherWay(rng, 'passive', 'fold'),
    rangeWidth: (0.32 + 0.06 * opener) * (25 / size),
  };
}

function pushOrFold(rng: Rng): Line {
  const count = oneOf(rng, [2, 6, 6, 6, 9]);
  const pusher = randomBelow(rng, count - 1);
  const behind = count - 1 - pusher;
  const depth = 5 + randomBelow(rng, 6);
  const depths = Array.from({ length: count }, (_, place) =>
    place === pusher ? depth : depth + 2 + randomBelow(rng, 25),
  );
  const hasAnte = count > 2 && rng() < 0.5;
  const isFirstIn = rng() < 0.65;
  const table = tableOf(depths, isFirstIn ? pusher : count - 1);
  const drill = { ...table, blinds: { ...table.blinds, ...(hasAnte && { bigBlindAnte: BIG_BLIND }) } };
  const pushes = (0.58 / behind ** 0.7) * Math.sqrt((hasAnte ? 15 : 10) / depth);
  if (isFirstIn)
    return {
      drill: { ...drill, moves: folds(pusher), pushOrFold: true },
      lesson: eitherWay(rng, 'aggressive', 'fold'),
      rangeWidth: pushes,
    };
  return {
    drill: { ...drill, moves: [...folds(pusher), `raise ${depth * BIG_BLIND}`, ...folds(behind - 1)] },
    lesson: eitherWay(rng, 'passive', 'fold'),
    rangeWidth: pushes * 0.65,
  };
}

/** Two players' way to the flop. `raiser` and `caller` are places. */
interface Pot {
  raiser: number;
  caller: number;
  moves: ScriptedMove[];
  chips: number;
}

/** What the blinds who are not among two places leave in the pot. */
const deadBlinds = (...places: number[]) =>
  (places.includes(SMALL) ? 0 : BIG_BLIND / 2) + (places.includes(BIG) ? 0 : BIG_BLIND);

function raisedPot(raiser: number, caller: number): Pot {
  const size = raiser === SMALL ? 30 : 25;
  return {
    raiser,
    caller,
    moves: [...folds(raiser), `raise ${size}`, ...folds(caller - raiser - 1), 'call', ...folds(BIG - caller)],
    chips: 2 * size + deadBlinds(raiser, caller),
  };
}

function reraisedPot(opener: number, raiser: number): Pot {
  const size = raiser > BUTTON ? 110 : 80;
  const between = folds(raiser - opener - 1);
  return {
    raiser,
    caller: opener,
    moves: [...folds(opener), 'raise 25', ...between, `raise ${size}`, ...folds(BIG - raiser), 'call'],
    chips: 2 * size + deadBlinds(raiser, opener),
  };
}

function anyPot(rng: Rng): Pot {
  const chance = rng();
  if (chance < 0.65) return raisedPot(randomBelow(rng, BIG), BIG);
  if (chance < 0.8) return raisedPot(randomBelow(rng, BUTTON), BUTTON);
  const opener = 1 + randomBelow(rng, BUTTON);
  return reraisedPot(opener, BUTTON + (opener === BUTTON ? 1 + randomBelow(rng, 2) : randomBelow(rng, 3)));
}

/** Whether one place acts before another after the flop. */
const isFirst = (place: number, other: number) => (place + 2) % 6 < (other + 2) % 6;

function boardOf(rng: Rng, count: number): string {
  const stub = remainingCodes(0, []);
  return Array.from({ length: count }, () => DECK[draw(stub, rng)]).join(' ');
}

function continuationBet(rng: Rng): Line {
  const { raiser, caller, moves } = anyPot(rng);
  return {
    drill: {
      ...tableOf(evenly(6, oneOf(rng, [60, 100, 100, 150])), raiser),
      cards: { board: boardOf(rng, 3) },
      moves: isFirst(raiser, caller) ? moves : [...moves, 'check'],
    },
    lesson: eitherWay(rng, 'aggressive', 'passive'),
  };
}

/** Nobody bets into the player who made the last street's bet, since good players seldom do. */
function river(rng: Rng): Line {
  const pot = anyPot(rng);
  const [first, last] = isFirst(pot.raiser, pot.caller) ? [pot.raiser, pot.caller] : [pot.caller, pot.raiser];
  const moves = [...pot.moves];
  let { chips } = pot;
  let leader: number | null = pot.raiser;

  function bet(player: number, shares: readonly number[]): number {
    const amount = Math.round(chips * oneOf(rng, shares));
    if (player === last) moves.push('check');
    moves.push(`bet ${amount}`);
    return amount;
  }
  const anyBettor = () => leader ?? oneOf(rng, [first, last]);

  const isReraised = chips > 15 * BIG_BLIND;
  for (const shares of isReraised ? [[0.33], [0.5]] : [[0.33, 0.33, 0.66], [0.66]]) {
    leader = rng() < 0.6 ? anyBettor() : null;
    if (leader === null) moves.push('check', 'check');
    else {
      chips += 2 * bet(leader, shares);
      moves.push('call');
    }
  }

  const bettor = anyBettor();
  const facesBet = rng() < 0.55;
  if (facesBet) bet(bettor, isReraised ? [0.33, 0.66] : [0.33, 0.66, 0.75, 1]);
  else if (bettor === last) moves.push('check');
  const place = facesBet ? first + last - bettor : bettor;
  const depth = isReraised ? 100 : oneOf(rng, [80, 100, 100, 150]);
  return {
    drill: { ...tableOf(evenly(6, depth), place), cards: { board: boardOf(rng, 5) }, moves },
    lesson: eitherWay(rng, 'passive', facesBet ? 'fold' : 'aggressive'),
  };
}

const LINES: Record<DrillSetId, (rng: Rng) => Line> = {
  opening,
  'big-blind': bigBlind,
  'push-fold': pushOrFold,
  'c-bet': continuationBet,
  river,
};

export const drawLine = (set: DrillSetId, rng: Rng): Line => LINES[set](rng);
