import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Coach, PokerTable } from '../src';
import { shark } from '../src/engine';

const meta = { title: 'Coach', component: Coach } satisfies Meta<typeof Coach>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Make it a child of any table. Ask on your turn; after the hand it grades each of your decisions. */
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
    await expect(await canvas.findByText('Your equity', {}, { timeout: 30_000 })).toBeVisible();
  },
};

/** With `auto`, the advice needs no press. Here each hand starts on the river, facing a bet. */
export const InALesson: Story = {
  render: () => (
    <PokerTable
      seed={1}
      seats={['human', 'tag']}
      beforeHand={() => ({
        button: 0,
        cards: { hole: ['AhQd'], board: 'Qh7h2cKs3d' },
        moves: ['raise 25', 'call', 'check', 'check', 'check', 'check', 'bet 35'],
      })}
    >
      <Coach auto />
    </PokerTable>
  ),
};

/** With `hints={false}` you are on your own until the hand is over. */
export const ReviewsOnly: Story = {
  render: () => (
    <PokerTable seed={3} delay="fast">
      <Coach hints={false} />
    </PokerTable>
  ),
};
