// Checks the coach at more length than the tests do.
//
//   npm run coach -- reasons [hands]   Every turn of 1,000 seeded hands: no advice may contradict its figures.
//   npm run coach -- margins           Compares the estimates with the solver, on the flop and the turn.
import { checkMargins } from './coach/margins';
import { checkReasons } from './coach/reasons';

const [command = 'reasons', hands = '1000'] = process.argv.slice(2);
if (command === 'margins') checkMargins();
else if (command === 'reasons' && Number(hands) > 0) await checkReasons(Number(hands));
else {
  console.error(
    `Give "margins", or "reasons" and perhaps a number of hands, and not "${process.argv.slice(2).join(' ')}".`,
  );
  process.exitCode = 2;
}
