import type { Meta, StoryObj } from '@storybook/react-vite';
import { Board } from '../../src';

const meta = {
  title: 'Parts/Board',
  component: Board,
  parameters: { on: 'felt' },
  args: { cards: ['Kh', '9s', '4s'] },
} satisfies Meta<typeof Board>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { cards: [] } };
export const Flop: Story = {};
export const Turn: Story = { args: { cards: ['Kh', '9s', '4s', '2d'] } };
export const Showdown: Story = {
  args: { cards: ['Kh', '9s', '4s', '2d', 'Kd'], winningCards: ['Kh', 'Kd', '9s'] },
};
