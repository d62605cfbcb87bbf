import type { Meta, StoryObj } from '@storybook/react-vite';
import { PokerTournament, spanish } from '../src';

const meta = {
  title: 'PokerTournament',
  component: PokerTournament,
  args: { seed: 1, delay: 'fast' },
} satisfies Meta<typeof PokerTournament>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The visitor and five bots, with 500 chips each. The blinds rise with each orbit of the button. */
export const SitAndGo: Story = {};

/** Three games for points, with antes from the tenth hand. */
export const Series: Story = { args: { maxGames: 3, points: [10, 6, 3], anteFromHand: 10 } };

/** Nine bots on a steep ladder, to watch. */
export const Turbo: Story = {
  args: {
    players: [
      'nit',
      'old-man',
      'tag',
      'monster-tag',
      'lag',
      'maniac',
      'calling-station',
      'loose-fish',
      'tilt',
    ],
    smallBlinds: [25, 50, 100, 200],
    spectatorPacing: false,
    speed: 4,
  },
};

export const InSpanish: Story = { args: { strings: spanish } };
