/** Made-up logs whose payments take some telling. */
import { starsHand } from './sample';

const OPENING = 'Bob: posts small blind 1|Cy: posts big blind 2|*** HOLE CARDS ***';
const ALL_IN = `${OPENING}|Di: raises 98 to 100 and is all-in|Ann: folds|Bob: folds|Cy: calls 98 and is all-in`;
/** With these stacks, Bob is in a main pot of 120, and Cy and Di have a side pot of 120. */
const THREE_ALL_IN = `${OPENING}|Di: raises 98 to 100 and is all-in|Ann: folds|Bob: calls 39 and is all-in|Cy: calls 98 and is all-in`;
const stacks = [100, 40, 100, 100];
const game = 'Omaha Hi/Lo No Limit (1/2)';

function run(cards, name = '') {
  const [a, b, c, turn, river] = cards.split(' ');
  const flop = `${a} ${b} ${c}`;
  return `*** ${name}FLOP *** [${flop}]|*** ${name}TURN *** [${flop}] [${turn}]|*** ${name}RIVER *** [${flop} ${turn}] [${river}]`;
}

export const CASH_OUT = starsHand(
  `${ALL_IN}|${run('2c 7d 9h Js 3c')}|*** SHOW DOWN ***|Cy: shows [As Ad]|Di: shows [Ks Kd]|Cy collected 201 from pot|Di cashed out the hand for 36|*** SUMMARY ***|Total pot 201`,
);

export const TWICE = starsHand(
  [
    THREE_ALL_IN,
    run('2c 7d 9h Js 3c', 'FIRST '),
    run('Kc 8d 4h 5s Th', 'SECOND '),
    '*** FIRST SHOW DOWN ***|Cy: shows [As Ad]|Di: shows [Ks Kd]|Cy collected 60 from side pot',
    'Bob: shows [7s 7h]|Bob collected 59 from main pot',
    '*** SECOND SHOW DOWN ***|Cy: shows [As Ad]|Di: shows [Ks Kd]|Di collected 60 from side pot',
    'Bob: shows [7s 7h]|Di collected 58 from main pot',
  ].join('|'),
  { stacks },
);

/** Cy has the high, and shares the low with Di. */
export const quartered = (payments = ['Cy collected 101', 'Cy collected 50', 'Di collected 50']) =>
  starsHand(
    `${ALL_IN}|${run('3c 5d 7h Kd Qs')}|*** SHOW DOWN ***|Cy: shows [As 2s Kh Kc]|Di: shows [Ad 2d Jh Jc]|${payments.map((line) => `${line} from pot`).join('|')}`,
    { game },
  );

/** The site calls the main pot and the side pot just "pot". */
export const UNNUMBERED = starsHand(
  `${THREE_ALL_IN}|${run('2c 7d 9h Js 3c')}|*** SHOW DOWN ***|Cy: shows [As Ad]|Di: shows [Ks Kd]|Bob: shows [7s 7h]|Bob collected 120 from pot|Cy collected 120 from pot`,
  { stacks },
);
