import { Trainer, type Drill, type DrillSet } from 'feltkit';

/** Three players. The button, in seat 1, raises, and the student calls from the big blind. */
const TABLE = { stacks: [1000, 1000, 1000], button: 1 };
const TO_THE_FLOP: Drill['moves'] = ['raise 25', 'fold', 'call'];

const DRAWS: DrillSet = {
  id: 'draws',
  title: 'The price of a draw',
  drills: [
    {
      ...TABLE,
      title: 'A flush draw',
      cards: { hole: ['Ts9s, 9s8s, 8s7s, 7s6s'], board: 'Ks 4s 2d' },
      moves: [...TO_THE_FLOP, 'check', 'bet 18'],
      explanation: 'A call needs 20%. Nine spades come by the river 35% of the time, so never fold here.',
    },
    {
      ...TABLE,
      title: 'A gutshot',
      cards: { hole: ['7c 6c'], board: 'Ah Td 9s Ks' },
      moves: [...TO_THE_FLOP, 'check', 'check', 'check', 'bet 55'],
      explanation:
        'A call needs 33%. Four eights come 9% of the time, and make only the low end of the straight.',
    },
    {
      ...TABLE,
      title: 'Open at both ends',
      cards: { hole: ['8d7d, 8c7c'], board: 'Qh 6s 5h' },
      moves: [...TO_THE_FLOP, 'check', 'bet 27'],
      explanation:
        'A call needs 25%. Eight outs come by the river 31% of the time, and win more when they do.',
    },
    {
      ...TABLE,
      title: 'The draw has missed',
      question: 'The river is no help, and the button bets again. What now?',
      cards: { hole: ['7h 6h'], board: 'Kh Jh 2c 3s Qd' },
      moves: [...TO_THE_FLOP, 'check', 'bet 18', 'call', 'check', 'bet 45', 'call', 'check', 'bet 135'],
      answers: ['fold'],
      explanation:
        'Seven high beats not even a bluff. The chips that you put in belong to the pot, so let it go.',
    },
  ],
};

export const Drills = () => (
  <section className="screenful">
    <h1>Drills</h1>
    <p>Whatever you miss comes back, today and on your next visit.</p>
    <div className="slot">
      <Trainer
        drills={[DRAWS, 'opening', 'big-blind', 'push-fold', 'c-bet', 'river']}
        persist="fifth-street"
        inBigBlinds
        fit="contain"
      />
    </div>
  </section>
);
