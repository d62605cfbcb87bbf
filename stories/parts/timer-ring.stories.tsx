import type { Meta, StoryObj } from '@storybook/react-vite';
import { TimerRing } from '../../src';

const meta = {
  title: 'Parts/TimerRing',
  component: TimerRing,
  parameters: { on: 'felt' },
  args: { remaining: 7, duration: 10, paused: true },
  argTypes: { remaining: { control: { type: 'range', min: 0, max: 30 } } },
} satisfies Meta<typeof TimerRing>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Running: Story = {};
export const Low: Story = { args: { remaining: 2 } };
export const Expired: Story = { args: { remaining: 0 } };
export const TimeBank: Story = { args: { remaining: 24, duration: 30, timeBank: true } };

/** It is sized in em. */
export const Large: Story = { args: { style: { fontSize: 40 } } };
