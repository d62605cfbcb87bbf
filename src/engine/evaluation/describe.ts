import type { HandCategory } from './value';

// Indexed by rank; an ace is both 1 and 14.
const NAMES = /* @__PURE__ */ ' ace two three four five six seven eight nine ten jack queen king ace'.split(
  ' ',
);
const LETTERS = ' A23456789TJQKA';

const plural = (rank: number): string => (rank === 6 ? 'sixes' : `${NAMES[rank]}s`);

/** Names a hand as a dealer would. `ranks` come most telling first. */
export function describeHand(category: HandCategory, ranks: readonly number[]): string {
  const lead = ranks[0];
  switch (category) {
    case 'high-card':
      return `High card, ${NAMES[lead]}`;
    case 'pair':
      return `Pair of ${plural(lead)}`;
    case 'two-pair':
      return `Two pair, ${plural(lead)} and ${plural(ranks[2])}`;
    case 'three-of-a-kind':
      return `Three of a kind, ${plural(lead)}`;
    case 'straight':
      return `Straight, ${NAMES[lead]} high`;
    case 'flush':
      return `Flush, ${NAMES[lead]} high`;
    case 'full-house':
      return `Full house, ${plural(lead)} full of ${plural(ranks[3])}`;
    case 'four-of-a-kind':
      return `Four of a kind, ${plural(lead)}`;
    case 'straight-flush':
      return lead === 14 ? 'Royal flush' : `Straight flush, ${NAMES[lead]} high`;
  }
}

/** Names a low by its ranks, as in "7-5-4-2-A low". A paired one goes by its pair. */
export function describeLow(category: HandCategory, ranks: readonly number[]): string {
  if (category !== 'high-card') return describeHand(category, ranks);
  return `${ranks.map((rank) => LETTERS[rank]).join('-')} low`;
}
