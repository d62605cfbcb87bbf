import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { BotAdmin, createRoomStore, spanish, StrategyLab } from '../src';

const meta = { title: 'StrategyLab', component: StrategyLab, args: { persist: false } } satisfies Meta<
  typeof StrategyLab
>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Move the sliders, and see what your bot makes against the shark and two others. It is still there after a reload. */
export const Lab: Story = { args: { persist: 'lab-story' } };

export const WithResults: Story = {
  args: { bots: ['tag', 'lag', 'nit', 'maniac', 'calling-station', 'bill'], hands: 1000 },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Simulate' }));
    await expect(await canvas.findByText('1,002 of 1,002 hands', {}, { timeout: 60_000 })).toBeVisible();
  },
};

/** The bot starts as the host made it. Save it, and find it under Profiles. */
export const WithARoom: Story = {
  args: { bots: ['custom', 'tag'], botName: 'Granite', parameters: { tightness: 0.8 } },
  render: function WithARoom(args) {
    const [room] = useState(() => createRoomStore({ tables: [{ id: 'main' }], persist: false }));
    return (
      <>
        <StrategyLab {...args} room={room} />
        <BotAdmin store={room} />
      </>
    );
  },
};

export const InSpanish: Story = { args: { strings: spanish } };
