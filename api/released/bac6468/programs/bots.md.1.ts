import { simulate } from 'feltkit/engine';

const { players } = simulate({ strategies: ['tag', 'maniac', 'bill'], hands: 3000, seed: 1 });
console.table(players.map(({ name, bb100, ci95 }) => ({ name, bb100, ci95 })));
export {};
