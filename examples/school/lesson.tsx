import { Coach, PokerTable, type HandPlan, type HandReview } from 'feltkit';
import { useState } from 'react';

const DANAS_RANGE = '22+, A2s+, K9s+, Q9s+, JTs, A9o+, KTo+';

/** The button raises, and bets a third of the pot on the flop. The student has the big blind. */
const SPOT: HandPlan = {
  button: 1,
  stacks: [1000, 1000, 1000],
  cards: { hole: ['9h 8h', DANAS_RANGE], board: 'Kh 5h 2c' },
  moves: ['raise 25', 'fold', 'call', 'check', 'bet 18'],
};

export function Lesson() {
  const [note, setNote] = useState('A call needs to win one pot in five. Will your flush draw do that?');
  const onReview = ({ costliest }: HandReview) =>
    setNote(costliest ? 'The coach saw a better move. Try again.' : 'Well played. Now try the drills.');
  return (
    <section className="screenful">
      <h1>The price of a draw</h1>
      <p role="status">{note}</p>
      <div className="slot">
        <PokerTable
          seats={['human', { name: 'Dana', strategy: 'shark' }, 'tag']}
          beforeHand={() => SPOT}
          showPositions
          showSetup={false}
          fit="contain"
        >
          <Coach ranges={[null, DANAS_RANGE]} onReview={onReview} />
        </PokerTable>
      </div>
    </section>
  );
}
