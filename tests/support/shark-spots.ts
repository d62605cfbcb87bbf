/** Poses a spot for the shark, with the button in seat 0, and gives the moves that it weighs there. */
import { createRng } from '../../src/engine';
import { contextOf } from '../../src/engine/coach/context';
import { think } from '../../src/engine/bots/shark/think';
import { KINDS, nameOfKind } from '../../src/engine/ranges/holdings';
import { poseHand, poseView } from '../../src/testing';

export function viewOf({ prizes, board, ...given }, hole?) {
  const pose = { button: 0, ...given };
  const seat = poseHand(pose).toAct!;
  const cards = { hole: hole ? Object.assign([], { [seat]: hole }) : [], board };
  const view = poseView({ ...pose, cards, viewerSeat: seat });
  return { ...view, tournament: prizes ? { id: 'test', game: 1, hand: 1, buyIn: 100, prizes } : null };
}

export function optionsFor(hole, { reads = {}, winnings = 0, ...pose }) {
  const view = viewOf(pose, hole);
  const known = () => ({ reads, winnings });
  const { options, situation } = think(contextOf(view, view.legal!, createRng(0)), known);
  return options.map((option) => ({
    ...option,
    name: option.kind === 'raise' && option.added >= situation.spot.stack ? 'all-in' : option.move.action,
  }));
}

/** How often it makes any of some moves, each named by its action or as `all-in`. */
export const frequencyOf = (options, ...names) =>
  options.reduce((sum, { name, frequency }) => sum + (names.includes(name) ? frequency : 0), 0);

/** The share of all starting hands that make any of some moves. */
export function shareOf(pose, ...names) {
  let combos = 0;
  for (let kind = 0; kind < KINDS; kind++) {
    const [high, low, suits] = nameOfKind(kind);
    const options = optionsFor(`${high}c${low}${suits === 's' ? 'c' : 'd'}`, pose);
    combos += frequencyOf(options, ...names) * (suits === 's' ? 4 : suits === 'o' ? 12 : 6);
  }
  return combos / 1326;
}
