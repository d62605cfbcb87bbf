import { RangeGrid } from 'feltkit';
import { useState } from 'react';

const OPENS = {
  UTG: '55+, A2s+, K9s+, Q9s+, J9s+, T9s, ATo+, KJo+',
  HJ: '44+, A2s+, K7s+, Q9s+, J9s+, T8s+, 98s, 87s, ATo+, KTo+, QJo',
  CO: '22+, A2s+, K5s+, Q8s+, J8s+, T8s+, 97s+, 87s, 76s, 65s, A8o+, KTo+, QTo+, JTo',
  BTN: '22+, A2s+, K2s+, Q3s+, J5s+, T6s+, 96s+, 85s+, 75s+, 64s+, 54s, A3o+, K8o+, Q9o+, J9o+, T8o+, 98o',
};

type Seat = keyof typeof OPENS;

export function Ranges() {
  const [seat, setSeat] = useState<Seat>('BTN');
  return (
    <section className="narrow">
      <h1>What to open</h1>
      <p>Six players, 100 big blinds, and nobody in yet. The fewer who are behind you, the more you raise.</p>
      <div className="seats" role="group" aria-label="Your seat">
        {(Object.keys(OPENS) as Seat[]).map((each) => (
          <button key={each} aria-pressed={each === seat} onClick={() => setSeat(each)}>
            {each}
          </button>
        ))}
      </div>
      <RangeGrid label={`${seat} opens`} value={OPENS[seat]} />
    </section>
  );
}
