import type { Meta, StoryObj } from '@storybook/react-vite';
import { Table, TimerRing } from '../../src';
import { views } from '../poses';

const meta = { title: 'Parts/Table', component: Table, args: { view: views.facingABet } } satisfies Meta<
  typeof Table
>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Preflop: Story = { args: { view: views.preflop } };
export const Flop: Story = {};
export const SidePots: Story = { args: { view: views.sidePots } };
export const Showdown: Story = { args: { view: views.showdown } };
export const Paused: Story = { args: { view: { ...views.waiting, status: 'paused' } } };

export const WithATimer: Story = {
  args: {
    view: views.waiting,
    renderTimer: (seat) => seat === views.waiting.toAct && <TimerRing remaining={6} duration={10} paused />,
  },
};

/** The layout follows the container, not the window. */
export const Upright: Story = { args: { style: { maxWidth: 360, margin: 'auto' } } };
