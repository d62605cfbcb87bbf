import { useEffect, useMemo, useRef, useState } from 'react';
import type { Card } from '../../engine/cards/card';
import type { SeatRange } from '../../engine/coach/types';
import { comboNames, countOf, HAND_NAMES, toWeights } from '../../stores/study/range-weights';
import { useDisplay } from '../i18n/use-display';
import { RANGE_COLOR } from '../range/colors';
import { HandChart, type ChartCell } from '../range/hand-chart';
import { Readout } from '../range/summary';
import { useCoachWords } from './use-coach-words';

interface LikelyChartProps {
  range: SeatRange;
  name: string;
  dead: readonly Card[];
}

const MOST_NAMED = 4;

/** Each starting hand's `share` of a range, and the average `weight` of those of its combos that can be dealt. */
function handsIn({ combos }: SeatRange, dead: readonly Card[]) {
  const weights = toWeights('range', { combos });
  const hands = HAND_NAMES.map((hand) => {
    const possible = comboNames(hand, dead);
    return { hand, possible: possible.length, count: countOf(weights, possible) };
  });
  const total = hands.reduce((sum, { count }) => sum + count, 0);
  return hands.map(({ hand, possible, count }) => ({
    hand,
    isBlocked: possible === 0,
    share: count && count / total,
    weight: count && count / possible,
  }));
}

/** One player's likely hands on the grid. It is in a file of its own so that the grid loads on demand. */
export function LikelyChart({ range, name, dead }: LikelyChartProps) {
  const { percent } = useDisplay();
  const words = useCoachWords();
  const chart = useRef<HTMLDivElement>(null);
  const [hovered, setHovered] = useState<string | null>(null);
  useEffect(() => void chart.current!.scrollIntoView?.({ block: 'nearest' }), []);
  const hands = useMemo(() => handsIn(range, dead), [range, dead]);
  const most = Math.max(...hands.map(({ weight }) => weight));
  const cells = new Map<string, ChartCell>(
    hands.map(({ hand, isBlocked, share, weight }) => [
      hand,
      {
        disabled: isBlocked,
        weight: weight && weight / most,
        segments: [{ color: RANGE_COLOR, share: 1 }],
        label: words.shareOfHands(percent(share)),
      },
    ]),
  );
  const likeliest = hands
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_NAMED)
    .map(({ hand, share }) => `${hand}\u00a0(${percent(share)})`);

  return (
    <>
      <div>{words.likeliest(name, likeliest.join(', '))}</div>
      <HandChart
        ref={chart}
        label={`${words.likelyHands(1)}: ${name}`}
        aria-readonly
        cell={(hand) => cells.get(hand)}
        onHover={setHovered}
        onSelect={setHovered}
      />
      <Readout hand={hovered} cells={cells} />
      <div className="fk-advice-note">{words.likelyNote}</div>
    </>
  );
}
