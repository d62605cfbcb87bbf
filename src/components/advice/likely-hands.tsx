import { useMemo, useState } from 'react';
import type { SeatRange } from '../../engine/coach/types';
import type { TableView } from '../../engine/table/view';
import { useDisplay } from '../i18n/use-display';
import { Choice } from '../ui/fields';
import { NotLoaded } from '../ui/not-loaded';
import { onDemand, useOnDemand } from '../ui/use-on-demand';
import { useCoachWords } from './use-coach-words';

const chart = /* @__PURE__ */ onDemand(() => import('./likely-chart'));

/** The opponent whose hands matter most: the last to bet or raise, or else the last to move. */
function mainOpponent(ranges: readonly SeatRange[], { log }: TableView): SeatRange {
  const moves = log.filter((event) => event.type === 'action');
  const bets = moves.filter(({ action }) => action === 'bet' || action === 'raise');
  const rangeAt = (seat: number) => ranges.filter((range) => range.seat === seat);
  return [...moves, ...bets].flatMap(({ seat }) => rangeAt(seat)).at(-1) ?? ranges[0];
}

/** The opponents' likely hands, on a grid that the player opens. */
export function LikelyHands({ ranges, view }: { ranges: readonly SeatRange[]; view: TableView }) {
  const { nameOf } = useDisplay();
  const words = useCoachWords();
  const [isOpen, setOpen] = useState(false);
  const [chosen, setChosen] = useState<number | null>(null);
  const { module, retry } = useOnDemand(chart, isOpen);
  const dead = useMemo(
    () => [...view.board, ...view.seats[view.legal!.seat]!.cards].filter((card) => card !== null),
    [view],
  );
  const range = ranges.find(({ seat }) => seat === chosen) ?? mainOpponent(ranges, view);
  const nameAt = (seat: number) => nameOf(view.seats[seat]!);

  return (
    <details className="fk-likely" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words.likelyHands(ranges.length)}</summary>
      {isOpen && ranges.length > 1 && (
        <Choice
          label={words.opponent}
          value={range.seat}
          options={ranges.map(({ seat }) => [seat, nameAt(seat)] as const)}
          onChange={setChosen}
        />
      )}
      {isOpen && !module && <NotLoaded retry={retry} />}
      {module && <module.LikelyChart range={range} name={nameAt(range.seat)} dead={dead} />}
    </details>
  );
}
