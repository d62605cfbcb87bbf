import { Coach, PokerTable, type PokerTableProps } from 'feltkit';
import { shark } from 'feltkit/engine';
import { useState } from 'react';

/** A table that keeps a running total of the visitor's winnings. */
export function Game(props: PokerTableProps) {
  const [winnings, setWinnings] = useState(0);
  return (
    <>
      <h1>Winnings: {winnings}</h1>
      <PokerTable
        seats={['human', { name: 'Shark', strategy: shark }, 'calling-station']}
        delay="fast"
        speed={2}
        onHandComplete={({ players, hero }) =>
          setWinnings((total) => total + (hero === undefined ? 0 : players[hero].net))
        }
        {...props}
      >
        <Coach />
      </PokerTable>
    </>
  );
}
