import { PokerTable } from 'feltkit';
import 'feltkit/styles.css';

export const Game = () => (
  <PokerTable
    seats={['human', 'bill', 'tilt', { strategy: 'maniac', name: 'Max' }, null]}
    timer={{ seconds: 15 }}
    onHandComplete={({ players }) => console.log(players[0].net)}
  />
);
export {};
