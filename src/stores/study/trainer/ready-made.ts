/** Makes one drill of a ready-made set: it draws a line, and tries a few hands on the coach to find one that teaches. */
import type { Card } from '../../../engine/cards/card';
import { dealDrill } from '../../../engine/drills/deal';
import { byFit, fitOf, type Fit } from '../../../engine/drills/fit';
import { drawLine, type Line } from '../../../engine/drills/lines';
import { drawNearEdge, drawToSuit } from '../../../engine/drills/teaching';
import type { Drill, DrillSetId } from '../../../engine/drills/types';
import { createRng, type Rng } from '../../../engine/rng';
import { advise } from '../advice/ask';
import { posedView } from './table';

/** With the first look at a line, these stay under the number of answers that the coach keeps. */
const MOST_TRIES = 12;
const MOST_SOLVES = 2;
/** On some flops no move is wrong with any hand. Another line is then drawn. */
const MOST_LINES = 3;

const hasWrongAnswer = ({ teaches }: Fit) => teaches === 'lesson' || teaches === 'opposite';

const estimate = (drill: Drill, signal?: AbortSignal) =>
  advise(posedView(dealDrill(drill, '')), { solve: false, signal });

/** Gives a way to draw hands that a good player would have here. */
async function handsFor(line: Line, rng: Rng, signal?: AbortSignal): Promise<() => Card[]> {
  const { rangeWidth, drill } = line;
  if (rangeWidth !== undefined) return () => drawNearEdge(line, rangeWidth, rng);
  // The player's own range follows from their moves, so any cards will do for asking.
  const { ranges } = await estimate(drill, signal);
  const own = ranges.find(({ seat }) => seat === 0)!;
  const { board } = dealDrill(drill, '').hand;
  return () => drawToSuit(own, board, line.lesson[0], rng);
}

/** A river is graded by the solver, which may not find the lesson that an estimate did. */
async function firstConfirmed(drills: readonly Drill[], line: Line, signal?: AbortSignal) {
  for (const drill of drills.slice(0, MOST_SOLVES)) {
    const advice = await advise(posedView(dealDrill(drill, '')), { signal });
    if (advice.basis === 'solved' && hasWrongAnswer(fitOf(advice, line))) return drill;
  }
  return undefined;
}

/** A line with each of the hands that were tried, and the best fit first. */
async function tryHands(line: Line, rng: Rng, signal?: AbortSignal) {
  const drawHand = await handsFor(line, rng, signal);
  // After the flop any hand of the range may come, so the closer decision of two is taken.
  const enough = line.rangeWidth === undefined ? 2 : 1;
  const tried: (Fit & { drill: Drill })[] = [];
  while (tried.length < MOST_TRIES && tried.filter(({ teaches }) => teaches === 'lesson').length < enough) {
    const drill = { ...line.drill, cards: { ...line.drill.cards, hole: [drawHand().join(' ')] } };
    tried.push({ ...fitOf(await estimate(drill, signal), line), drill });
  }
  return tried.sort(byFit);
}

export async function makeDrill(set: DrillSetId, seed: string, signal?: AbortSignal): Promise<Drill> {
  const rng = createRng(seed);
  for (let count = 1; ; count++) {
    const line = drawLine(set, rng);
    const tried = await tryHands(line, rng, signal);
    if (count < MOST_LINES && !hasWrongAnswer(tried[0])) continue;
    const best = tried.map(({ drill }) => drill);
    return (set === 'river' && (await firstConfirmed(best, line, signal))) || best[0];
  }
}
