import { adviceFor, faultsIn, turnsIn } from '../../tests/support/coach';

export async function checkReasons(hands: number) {
  const streets = {};
  let faults = 0;
  for (const [at, view] of (await turnsIn(hands, 'measured')).entries()) {
    const advice = adviceFor(view);
    const counts = (streets[view.street] ??= { turns: 0, 'heads-up': 0, solved: 0 });
    counts.turns++;
    if (advice.ranges.length === 2) counts['heads-up']++;
    if (advice.basis === 'solved') counts.solved++;
    for (const fault of faultsIn(advice, view))
      console.log(`${++faults}. Turn ${at}, ${view.street}: ${fault}`);
  }
  console.table(streets);
  console.log(`${faults} faults in ${hands} hands.`);
  if (faults > 0) process.exitCode = 1;
}
