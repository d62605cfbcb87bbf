import type { Meta, StoryObj } from '@storybook/react-vite';
import { ActionBar } from '../../src';
import { fn } from 'storybook/test';
import { poseView } from '../../src/testing';
import { views } from '../poses';

const meta = {
  title: 'Parts/ActionBar',
  component: ActionBar,
  args: { view: views.facingABet, onAct: fn(), style: { maxWidth: 420, margin: 'auto' } },
} satisfies Meta<typeof ActionBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const FacingABet: Story = {};
export const CheckedTo: Story = { args: { view: views.checkedTo } };

/** Before the flop, the presets count in big blinds. */
export const Opening: Story = { args: { view: poseView({ button: 3 }) } };
export const FacingAllIn: Story = { args: { view: poseView({ button: 2, moves: ['raise 1000'] }) } };
export const FixedLimit: Story = { args: { view: poseView({ button: 3, betting: 'fixed-limit' }) } };

/** Before one's turn, a move can be chosen in advance. */
export const InAdvance: Story = { args: { view: views.waiting } };
