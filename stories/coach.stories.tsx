import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Coach, PokerTable } from '../src';
import { shark } from '../src/engine';

const meta = { title: 'Coach', component: Coach } satisfies Meta<typeof Coach>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Make it a child of any table. Ask on your turn; after the hand it names your costliest decision. */
export const AtATable: Story = {
  render: () => (
    <PokerTable seed={3} delay="fast">
      <Coach />
    </PokerTable>
  ),
};

export const AgainstTheShark: Story = {
  render: () => (
    <PokerTable
      seed={1}
      seats={['human', { name: 'Shark', strategy: shark }]}
      beforeHand={({ handNumber }) => handNumber === 1 && { button: 0 }}
      runWhenHidden
    >
      <Coach />
    </PokerTable>
  ),
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { name: 'Fold' }, { timeout: 30_000 });
    await userEvent.click(canvas.getByRole('button', { name: 'Ask the coach' }));
    await expect(canvas.getByText('Your equity')).toBeVisible();
  },
};
