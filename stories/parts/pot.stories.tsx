import type { Meta, StoryObj } from '@storybook/react-vite';
import { Pot } from '../../src';

const meta = {
  title: 'Parts/Pot',
  component: Pot,
  parameters: { on: 'felt' },
  args: { pots: [{ amount: 385 }] },
} satisfies Meta<typeof Pot>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OnePot: Story = {};
export const BlindsOnly: Story = { args: { pots: [], bets: 15 } };
export const SidePots: Story = { args: { pots: [{ amount: 480 }, { amount: 540 }, { amount: 1210 }] } };
export const Millions: Story = { args: { pots: [{ amount: 2_635_000 }] } };
