import { BotAdmin, PokerRoom, useRoom } from 'feltkit';

export function Room() {
  const { store } = useRoom({
    tables: [
      { id: 'low', name: 'Low stakes', bigBlind: 2 },
      { id: 'omaha', variant: 'omaha', seats: 9, botTargetPlayers: 6 },
    ],
    scheduler: { enabled: true, autoFillEnabled: true },
  });
  return (
    <>
      <PokerRoom store={store} player={{ id: 'ann', name: 'Ann' }} />
      <BotAdmin store={store} />
    </>
  );
}
export {};
