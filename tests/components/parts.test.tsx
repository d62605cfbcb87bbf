import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  ActionBar,
  Board,
  english,
  HandLog,
  PlayingCard,
  Pot,
  Seat,
  SeatHud,
  spanish,
  Table,
  TableSetup,
  TiltBadge,
} from '../../src';
import { poseView } from '../../src/testing';
import { caller, setUp } from '../support/table';

const ownTurn = poseView({ stacks: [500, 500], button: 0 });
const waiting = poseView({ stacks: [500, 500], button: 1 });

test.each([
  ['ActionBar on the viewer’s turn', ActionBar, { view: ownTurn, onAct() {} }],
  ['ActionBar between turns', ActionBar, { view: waiting, onAct() {} }],
  ['Board', Board, { cards: [] }],
  ['HandLog', HandLog, { view: ownTurn }],
  ['PlayingCard', PlayingCard, { card: 'As' }],
  ['Pot', Pot, { pots: [] }],
  ['an empty Seat', Seat, { seat: null }],
  ['SeatHud', SeatHud, { seat: ownTurn.seats[1] }],
  ['TableSetup', TableSetup, { value: setUp({}, false).setup, onApply() {} }],
  ['TiltBadge', TiltBadge, { level: 2 }],
])('%s draws its children', (_, Part, props) => {
  render(
    <Part {...props}>
      <i>Mine</i>
    </Part>,
  );
  expect(screen.getByText('Mine')).toBeInTheDocument();
});

test('an Avatar slot is given each unnamed human’s name in the table’s language', () => {
  const Avatar = ({ name }) => <img alt={name} />;
  render(
    <Table view={poseView({ seats: ['human', 'human', 'bill'] })} strings={spanish} slots={{ Avatar }} />,
  );
  expect([...document.querySelectorAll('img')].map(({ alt }) => alt)).toEqual(['Tú', 'Tú 2', 'Bill']);
});

test('a seat that someone is waiting for says who', async () => {
  const table = setUp({ seats: ['human', caller, null] });
  await table.untilTurn();
  table.join({ name: 'Ann', human: true });
  render(<Table view={table.view()} />);
  expect(screen.getByText('Ann').parentElement).toHaveTextContent('AnnNext hand');
});

test('english has every word that spanish has', () => {
  const wordsOf = (strings, prefix = '') =>
    Object.entries(strings).flatMap(([name, word]) =>
      typeof word === 'object' && name !== 'tiltLabels' ? wordsOf(word, `${prefix}${name}.`) : prefix + name,
    );
  const known = wordsOf(english);
  expect(known).toContain('room.join');
  expect(wordsOf(spanish).filter((name) => !known.includes(name))).toEqual([]);
});
