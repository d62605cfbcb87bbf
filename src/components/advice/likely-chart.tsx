import { useMemo } from 'react';
import type { Card } from '../../engine/cards/card';
import type { SeatRange } from '../../engine/coach/types';
import { toWeights } from '../../stores/study/range-weights';
import { RANGE_COLOR } from '../range/colors';
import { ReadChart } from '../range/read-chart';

interface LikelyChartProps {
  range: SeatRange;
  label: string;
  dead: readonly Card[];
}

/** One player's likely hands on the grid. It is in a file of its own so that the grid loads on demand. */
export function LikelyChart({ range: { combos }, label, dead }: LikelyChartProps) {
  const layers = useMemo(() => [{ weights: toWeights('range', { combos }), color: RANGE_COLOR }], [combos]);
  return <ReadChart layers={layers} label={label} dead={dead} highlight={undefined} onSelect={undefined} />;
}
