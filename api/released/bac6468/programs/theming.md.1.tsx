import { PokerTable, spanish } from 'feltkit';

export const Juego = () => <PokerTable strings={spanish} />;
export const Kitty = () => <PokerTable strings={{ pot: 'Kitty' }} />;
export {};
