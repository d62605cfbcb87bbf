import type { Subject } from '../display/strings';

const ordinal = (place: number) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

export const tournamentWords = {
  title: 'Tournament',
  level: (level: number) => `Level ${level}`,
  ante: (amount: string) => `ante ${amount}`,
  nextLevel: 'Next level',
  playersLeft: 'Players left',
  game: 'Game',
  outOf: (part: number, whole: number) => `${part} of ${whole}`,
  standings: 'Standings',
  place: 'Place',
  player: 'Player',
  chips: 'Chips',
  points: 'Points',
  out: 'Out',
  ordinal,
  finishes: ({ name, you }: Subject, place: number) =>
    `${you ? 'You finish' : `${name} finishes`} ${ordinal(place)}.`,
  wins: ({ name, you }: Subject) => (you ? 'You win the game!' : `${name} wins the game.`),
  hurry: 'Fast-forward',
  quit: 'Make this the last game',
  again: 'Play again',
};
