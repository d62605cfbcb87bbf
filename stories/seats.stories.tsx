import type { Meta, StoryObj } from '@storybook/react-vite';
import { Table } from '../src';
import { poseView } from '../src/testing';

const CAST = [
  'human',
  'tag',
  'bill',
  'maniac',
  'tilt',
  'nit',
  'old-man',
  'loose-fish',
  'lag',
  'calling-station',
];

const meta = {
  title: 'Seats',
  tags: ['!autodocs'],
  args: { width: 1280 },
  argTypes: {
    seats: { control: { type: 'range', min: 2, max: 10 } },
    width: { control: { type: 'range', min: 320, max: 1600, step: 8 } },
  },
  render: ({ seats, width }) => (
    <Table
      view={poseView({ seats: CAST.slice(0, seats), moves: ['raise 30', ...Array(seats - 2).fill('call')] })}
      style={{ maxWidth: width, margin: 'auto' }}
    />
  ),
} satisfies Meta<{ seats: number; width: number }>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Two: Story = { args: { seats: 2 } };
export const Three: Story = { args: { seats: 3 } };
export const Four: Story = { args: { seats: 4 } };
export const Five: Story = { args: { seats: 5 } };
export const Six: Story = { args: { seats: 6 } };
export const Seven: Story = { args: { seats: 7 } };
export const Eight: Story = { args: { seats: 8 } };
export const Nine: Story = { args: { seats: 9 } };
export const Ten: Story = { args: { seats: 10 } };
export const TenOnAPhone: Story = { args: { seats: 10, width: 360 } };
