import { PokerTable } from 'feltkit';
import 'feltkit/styles.css';

export const Game = () => <PokerTable />;
export {};
