import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { spanish, StrategyLab } from '../src';

const meta = { title: 'StrategyLab', component: StrategyLab } satisfies Meta<typeof StrategyLab>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Move the sliders, and see what your bot makes against the shark and two others. */
export const Lab: Story = {};

export const WithResults: Story = {
  args: { bots: ['tag', 'lag', 'nit', 'maniac', 'calling-station', 'bill'], hands: 1000 },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Simulate' }));
    await expect(await canvas.findByText('1,002 of 1,002 hands', {}, { timeout: 60_000 })).toBeVisible();
  },
};

export const InSpanish: Story = { args: { strings: spanish } };
