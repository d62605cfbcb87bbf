import { PokerTable } from 'feltkit';
import 'feltkit/styles.css';

<PokerTable />;
export {};
