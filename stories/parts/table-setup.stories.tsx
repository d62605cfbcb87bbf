import type { Meta, StoryObj } from '@storybook/react-vite';
import { createTableStore, TableSetup } from '../../src';
import { fn } from 'storybook/test';

const meta = {
  title: 'Parts/TableSetup',
  component: TableSetup,
  parameters: { on: 'felt' },
  args: { value: createTableStore().getState().setup, onApply: fn(), style: { width: 320 } },
} satisfies Meta<typeof TableSetup>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const WithAnEmptySeat: Story = {
  args: {
    value: createTableStore({
      variant: 'razz',
      seats: ['human', 'nit', null],
      timer: { human: 20 },
    }).getState().setup,
  },
};
