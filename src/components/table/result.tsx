import type { AwardEvent } from '../../engine/hand/types';
import type { TableView } from '../../engine/table/view';
import { useDisplay } from '../display/context';
import { subjectOf, winningHand } from '../display/sentences';

/** Who won the pot that was paid last, and with what: one line, or one for each half in hi-lo. */
export function Result({ view }: { view: TableView }) {
  const display = useDisplay();
  const { strings, chips } = display;
  const awards = view.log.filter((event): event is AwardEvent => event.type === 'award');
  const latest = awards.filter(({ pot }) => pot === awards[awards.length - 1].pot);
  const halves = [...new Set(latest.map(({ half }) => half))];
  if (latest.length === 0) return null;

  return (
    <div key={latest[0].pot} className="fk-result" aria-hidden="true">
      {halves.map((half) => {
        const shares = latest.filter((award) => award.half === half);
        const hand = winningHand(view, shares[0], display);
        const total = chips(shares.reduce((sum, { amount }) => sum + amount, 0));
        const winners = shares.map(({ seat }) => subjectOf(view, seat, display));
        const pot = shares[0].pot > 0 ? strings.sidePot(shares[0].pot) : awards[0].pot > 0 && strings.mainPot;
        const label = [pot, halves.length > 1 && strings[half!]].filter(Boolean).join(' · ');
        return (
          <div key={half} className="fk-result-line" data-half={half ?? undefined}>
            {label && <span className="fk-pot-label">{label}</span>}
            <strong>
              {winners.length > 1 ? strings.split(winners.length, total) : strings.wins(winners[0], total)}
            </strong>
            {hand && <span className="fk-result-hand">{hand}</span>}
          </div>
        );
      })}
    </div>
  );
}
