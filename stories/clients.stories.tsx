import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState } from 'react';
import { createTableStore, PokerTable, type TableConfig } from '../src';

const meta = { title: 'Clients' } satisfies Meta;
export default meta;

type Story = StoryObj<typeof meta>;

/** A client cannot start its table, so whoever makes the store runs it. */
function useRunningStore(config: TableConfig) {
  const [store] = useState(() => createTableStore(config));
  useEffect(() => store.retain(), [store]);
  return store;
}

/** One table and two players. Each screen has only its own player's cards and buttons. */
export const TwoScreens: Story = {
  render: function TwoScreens() {
    const store = useRunningStore({
      seats: [{ id: 'ann', name: 'Ann', human: true }, { id: 'bob', name: 'Bob', human: true }, 'tilt'],
      seed: 3,
    });
    return (
      <div style={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(320px, 1fr))', gap: 16 }}>
        <PokerTable store={store.connect('ann')} />
        <PokerTable store={store.connect('bob')} />
      </div>
    );
  },
};

/** A visitor who has no seat watches, and may sit down. Leaving is in the settings. */
export const AVisitorSitsDown: Story = {
  render: function AVisitorSitsDown() {
    const store = useRunningStore({ seats: [null, 'tag', 'lag', null, 'bill', 'tilt'], seed: 5 });
    return <PokerTable store={store.connect('cat', { name: 'Cat' })} />;
  },
};
