import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState } from 'react';
import {
  ActionBar,
  Board,
  createTableStore,
  HandLog,
  PokerTable,
  Pot,
  Seat,
  Table,
  TimerRing,
  useDecisionTimer,
  useTable,
  type HandPlan,
} from '../src';
import { scriptedStrategy } from '../src/engine';

const meta = { title: 'Recipes', parameters: { docs: { source: { type: 'code' } } } } satisfies Meta;
export default meta;

/** `useTable` runs a table, and each part draws a piece of its view. */
export const YourOwnLayout: StoryObj = {
  render: function OwnLayout() {
    const { view, act, store } = useTable({ seats: ['human', 'tag', 'maniac'], seed: 3 });
    const timer = useDecisionTimer(store);
    const { sitOut, rebuy } = store.getState();
    const own = view.seats[view.viewerSeat];
    return (
      <div
        style={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          justifyItems: 'center',
          gap: 16,
          padding: 8,
        }}
      >
        <div style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 24 }}>
          {view.seats.map((seat, i) => (
            <Seat
              key={i}
              seat={seat}
              own={i === view.viewerSeat}
              acting={i === view.toAct}
              winningCards={view.winningCards}
              timer={timer?.seat === i && <TimerRing remaining={timer.remaining} duration={timer.duration} />}
            />
          ))}
        </div>
        <Board cards={view.board} winningCards={view.winningCards} style={{ fontSize: 'min(16px, 3.8vw)' }} />
        <Pot pots={view.pots} style={{ height: 32 }} />
        <ActionBar view={view} onAct={act} style={{ width: 'min(420px, 100%)' }}>
          {own.sittingOut && <button onClick={() => sitOut(own.id, false)}>I’m back</button>}
          {own.state === 'busted' && <button onClick={() => rebuy(own.id)}>Rebuy</button>}
        </ActionBar>
        <HandLog view={view} style={{ width: 'min(420px, 100%)', height: 160 }} />
      </div>
    );
  },
};

/** Each table has its own store, so any number share a page. Hotkeys go to the one with focus. */
export const FourTables: StoryObj = {
  render: () => (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 600px), 1fr))',
        gap: 8,
      }}
    >
      <PokerTable seed={1} />
      <PokerTable seed={2} variant="omaha" theme="midnight" />
      <PokerTable seed={3} variant="stud" theme="daylight" />
      <PokerTable seed={4} variant="short-deck" theme="contrast" />
    </div>
  ),
};

/** With no human seated there are no controls. `reveal` shows every card, and each bot's reasons in its HUD. */
export const BotsOnlyShowcase: StoryObj = {
  render: () => (
    <PokerTable
      seats={['monster-tag', 'maniac', 'nit', 'calling-station', 'lag', 'old-man', 'tilt', 'loose-fish']}
      reveal
      speed={2}
    />
  ),
};

/** `beforeHand` fixes the cards, and `scriptedStrategy` the opponent's moves. */
export const ScriptedTutorialHand: StoryObj = {
  render: function Tutorial() {
    const [advice, setAdvice] = useState('You hold ace-king of spades. Raise.');
    const [teacher] = useState(() =>
      scriptedStrategy(['call', 'bet 40', 'call', 'check', 'call', 'check', 'call'], 'calling-station'),
    );
    const lesson = { button: 0, cards: { hole: ['AsKs', 'QhJh'], board: 'Qs7s2d 4s 9c' } };
    const hints = {
      flop: 'Nine spades make your flush. A small bet is worth calling.',
      turn: 'That is the best flush there is. Bet.',
      river: 'Bet again: a pair of queens may pay.',
    };
    return (
      <PokerTable
        seats={['human', { strategy: teacher, name: 'Teacher' }]}
        showSetup={false}
        beforeHand={({ handNumber }) => (handNumber === 1 ? lesson : 'stop')}
        onEvent={(event) =>
          event.type === 'street' && event.street in hints && setAdvice(hints[event.street])
        }
        onHandComplete={({ players }) =>
          setAdvice(`The lesson is over. Your result: ${players[0].net} chips.`)
        }
      >
        <p role="status" style={{ margin: 0, padding: 16, textAlign: 'center' }}>
          {advice}
        </p>
      </PokerTable>
    );
  },
};

const SPOTS: HandPlan[] = [
  {
    button: 0,
    stacks: [1000, 1000],
    cards: { hole: ['AhKh', 'TT+, AQs+, KQs:0.5'], board: 'Kd7s2c' },
    moves: ['raise 30', 'raise 90', 'call', 'bet 100'],
  },
  { button: 1, stacks: [120, 120], cards: { hole: ['A2s-A9s, 22-66', '40%'] }, moves: ['raise 120'] },
];

/** A plan's `moves` open each hand at a spot. The finished hand stays up after `'stop'`, and a new `key` deals the next. */
export const LessonFromSpots: StoryObj = {
  render: function Lesson() {
    const [count, setCount] = useState(0);
    const spot = SPOTS[count % SPOTS.length];
    return (
      <PokerTable
        key={count}
        seats={['human', 'tag']}
        showSetup={false}
        beforeHand={({ handNumber }) => (handNumber === 1 ? spot : 'stop')}
      >
        <button type="button" className="fk-button" onClick={() => setCount(count + 1)}>
          Next hand
        </button>
      </PokerTable>
    );
  },
};

/** `Table` and `ActionBar` need no store. Here a store stands in for your server, and only JSON crosses over. */
export const ViewsFedFromOutside: StoryObj = {
  render: function FedFromOutside() {
    const [server] = useState(() =>
      createTableStore({ seats: [{ id: 'you', human: true }, 'tag', 'lag'], seed: 8 }),
    );
    const [message, setMessage] = useState(() => JSON.stringify(server.getState().viewFor('you')));
    useEffect(() => server.subscribe(({ viewFor }) => setMessage(JSON.stringify(viewFor('you')))), [server]);
    useEffect(() => server.retain(), [server]);

    const view = JSON.parse(message);
    return (
      <Table view={view}>
        <ActionBar view={view} onAct={(move, turnId) => server.getState().act(move, turnId)} />
      </Table>
    );
  },
};
