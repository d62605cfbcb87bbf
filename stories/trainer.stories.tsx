import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { spanish, Trainer } from '../src';

const meta = { title: 'Trainer', component: Trainer, args: { persist: false } } satisfies Meta<
  typeof Trainer
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The five ready-made sets. This one keeps its score across visits. */
export const ReadyMade: Story = { args: { persist: 'storybook-trainer' } };

/** A test that is the same for every student, and ends with a summary. */
export const FiveQuestions: Story = { args: { drills: 'push-fold', count: 5, seed: 'week 1' } };

/** A teacher's own list. The coach grades the first drill, and the teacher the second. */
export const OwnDrills: Story = {
  args: {
    drills: [
      {
        title: 'Top pair on the river',
        stacks: [1000, 1000],
        button: 1,
        cards: { hole: ['KcQd, KdJc'], board: 'Ks 8d 3c 2h 6s' },
        moves: ['raise 25', 'call', 'check', 'bet 16', 'call', 'check', 'check', 'check', 'bet 55'],
        explanation: 'You checked twice, so they may bet worse hands for value, and bluff as well.',
      },
      {
        title: 'Aces',
        question: 'You are first to speak. Do you limp to set a trap?',
        button: 3,
        cards: { hole: ['AA'] },
        answers: ['raise'],
        explanation: 'Raise. A limp builds no pot, and lets five players see a cheap flop.',
      },
    ],
  },
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { name: 'Fold' }, { timeout: 30_000 });
    await userEvent.click(canvas.getByRole('button', { name: 'Fold' }));
    await expect(await canvas.findByText(/^You checked twice/, {}, { timeout: 30_000 })).toBeVisible();
  },
};

export const InSpanish: Story = { args: { strings: spanish, theme: 'midnight' } };
