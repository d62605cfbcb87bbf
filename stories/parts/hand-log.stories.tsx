import type { Meta, StoryObj } from '@storybook/react-vite';
import { HandLog } from '../../src';
import { views } from '../poses';

const meta = {
  title: 'Parts/HandLog',
  component: HandLog,
  parameters: { on: 'felt' },
  args: { view: views.showdown, style: { width: 320, height: 420 } },
} satisfies Meta<typeof HandLog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const FinishedHand: Story = {};
export const HandInPlay: Story = { args: { view: views.waiting } };
