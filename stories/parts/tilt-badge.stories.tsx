import type { Meta, StoryObj } from '@storybook/react-vite';
import { TiltBadge } from '../../src';

const meta = {
  title: 'Parts/TiltBadge',
  component: TiltBadge,
  parameters: { on: 'felt' },
  args: { level: 3 },
  argTypes: { level: { control: { type: 'range', min: 0, max: 5 } } },
} satisfies Meta<typeof TiltBadge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Calm: Story = { args: { level: 0 } };
export const CoolingDown: Story = { args: { level: 1, label: 'cooling down' } };
export const Tilted: Story = {};
export const Steaming: Story = { args: { level: 5 } };
