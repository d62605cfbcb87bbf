import { createTableStore, PokerTable } from 'feltkit';

const store = createTableStore({ seats: ['human', 'tag', null] });

export const Game = () => (
  <>
    <PokerTable store={store} />
    <button onClick={() => store.getState().join('maniac')}>Add a maniac</button>
  </>
);
export {};
