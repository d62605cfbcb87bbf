import { calculateEquity, cardCode, evaluateHand, parseCards, rank7 } from 'feltkit/engine';

evaluateHand({ hole: 'Kh9d', board: '9c4s4h2dKc' }).description; // 'Two pair, kings and nines'
rank7(parseCards('Kh9d9c4s4h2dKc').map(cardCode)) > 0; // true
calculateEquity({ hands: ['AhKh', 'QQ+, AKs'], board: 'Qh7h2c' }).exact; // true
export {};
