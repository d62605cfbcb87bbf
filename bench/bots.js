// How fast the built engine simulates archetypes, beside the same table with bots that only ever call.
import { simulate } from '../dist/engine.js';
import { figure, machine, race } from './race.js';

const HANDS = 1200;
let seed = 0;

const table = (strategies) => () => simulate({ strategies, hands: HANDS, seed: seed++ }).hands;
const callers = Array(6).fill({ name: 'caller', decide: () => ({ action: 'call' }) });

const { ours, peer, ratio } = race(
  table(['tag', 'lag', 'nit', 'maniac', 'calling-station', 'monster-tag']),
  table(callers),
);
console.log(
  `${machine()}\nSix archetypes: ${figure(ours)} hands a second, ${figure(ratio)}× six callers (${figure(peer)}).`,
);
