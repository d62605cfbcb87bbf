// Spoils each sample save in every way that the tests only sample: npm run soak:saves -- [one in how many ways]
import { savesToSpoil, tryWays, waysToSpoil } from '../tests/support/spoil';

const every = Number(process.argv[2] ?? 1);
for (const save of await savesToSpoil()) {
  const ways = waysToSpoil(save.text).filter((_, at) => at % every === 0);
  const { refused, played, faults } = await tryWays(
    save,
    ways,
    save.game.kind === 'room' ? 'persist' : 'restore',
  );
  console.log(`${save.name}: ${refused} refused, ${played} played on, ${faults.length} faults`);
  for (const fault of faults) console.error(`  ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
