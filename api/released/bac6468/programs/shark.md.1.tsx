import { Coach, PokerTable } from 'feltkit';
import { shark } from 'feltkit/engine';

export const Lesson = () => (
  <PokerTable seats={['human', { name: 'Shark', strategy: shark }]}>
    <Coach />
  </PokerTable>
);
export {};
