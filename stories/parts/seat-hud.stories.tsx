import type { Meta, StoryObj } from '@storybook/react-vite';
import { SeatHud } from '../../src';
import { simulate } from '../../src/engine';
import { views } from '../poses';

const meta = {
  title: 'Parts/SeatHud',
  component: SeatHud,
  parameters: { on: 'felt' },
  args: { seat: views.preflop.seats[1], style: { width: 320 } },
} satisfies Meta<typeof SeatHud>;
export default meta;

type Story = StoryObj<typeof meta>;

const [{ stats, classification }] = simulate({
  strategies: ['loose-fish', 'tag', 'nit', 'lag', 'tag', 'bill'],
  hands: 120,
}).players;
const observed = { ...views.preflop.seats[1], stats, classification };

export const TooFewHands: Story = {};
export const Classified: Story = { args: { seat: { ...observed, lastDecision: { action: 'call' } } } };

/** A bot's reasons are in the view once its cards are shown, or always with `reveal`. */
export const WithReasoning: Story = {
  args: {
    seat: {
      ...observed,
      mood: 'tilted',
      lastDecision: {
        action: 'call',
        reasoning: 'The price is right: pair of nines, good about 41% of the time.',
      },
    },
  },
};
