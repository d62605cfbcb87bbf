export const roomWords = {
  title: 'Card room',
  lobby: 'Lobby',
  seated: (players: number, seats: number) => `${players} of ${seats} seats taken`,
  bots: (count: number) => (count === 1 ? '1 bot' : `${count} bots`),
  join: 'Join',
  watch: 'Watch',
  open: 'Back to your seat',
  leave: 'Leave',
  nextHand: 'You are in from the next hand.',
  locked: 'This room is open in another tab.',
};
