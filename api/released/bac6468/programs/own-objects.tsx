// A host that builds the kit's data by hand, as one with a server or a mock of its own does.
import { ActionBar, PokerTable, SeatHud, Table, spanish } from 'feltkit';
import type { AsyncStorage, Clock, SeatView, Slots, TableView } from 'feltkit';
import { createDecisionEngine, type GameContext, type PlayerStats } from 'feltkit/engine';

const stats: PlayerStats = {
  hands: 0, wins: 0, losses: 0, vpip: 0, pfr: 0, limp: 0, threeBet: 0, foldToThreeBet: 0, cBet: 0, foldToCBet: 0,
  foldToBet: 0, betFrequency: 0, aggressionFactor: 0, wentToShowdown: 0, wonAtShowdown: 0, timeouts: 0,
  decisionTimes: { fold: 0, call: 0, raise: 0 },
  skill: { mistakes: 0, timeouts: 0, freeFolds: 0, badCalls: 0 },
};

const seat: SeatView = {
  seat: 0, id: 'ann', name: 'Ann', avatar: null, data: null, bot: false, state: 'playing', sittingOut: false,
  leaving: false, rebuying: 0, stack: 990, bet: 10, won: 0, cards: ['As', null], faceUp: [false, false], hand: null,
  equity: null, lastAction: null, lastDecision: null, tilt: 0, tiltLabel: 'calm', mood: 'neutral', stats,
  classification: { archetype: null, confidence: null },
};

const view: TableView = {
  status: 'playing', viewerSeat: 0, hotSeat: false, variant: 'holdem', betting: 'no-limit', smallBlind: 5,
  bigBlind: 10, smallBet: 10, bigBet: 20, handNumber: 1, tournament: null, street: 'preflop', handOver: false,
  button: 0, seats: [seat, null], board: [], pot: 0, pots: [], currentBet: 10, toAct: 0, turnId: 1,
  legal: { seat: 0, call: 0, raise: { min: 20, max: 1000 } }, winningCards: [],
  log: [{ type: 'award', seat: 0, amount: 5, pot: 0, half: null }],
};

const clock: Clock = { now: () => 0, setTimeout: () => 0, clearTimeout: () => {} };

const storage: AsyncStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  lock: async (_key, { takeOver, onTaken }) => (takeOver ? () => onTaken(false) : null),
};

const slots: Slots = {
  Avatar: ({ name, src, mood }) => <img src={src ?? mood} alt={name} />,
  ActionBar: ({ view, onAct }) => <button onClick={() => onAct({ action: 'fold' }, view.turnId)} />,
};

const context: GameContext = {
  holeCards: ['As', 'Ah'], communityCards: [], potSize: 15, amountToCall: 10, stack: 1000, bigBlind: 10,
  activePlayers: 2, position: 0, totalPlayers: 2, round: 'preflop',
};

export const decision = createDecisionEngine('tag').decide(context).action;

export const Page = () => (
  <>
    <Table view={view} strings={{ hud: { ...spanish.hud, vpip: spanish.hud.vpip.toUpperCase() } }}>
      <ActionBar view={view} onAct={() => {}} />
      <SeatHud seat={seat} />
    </Table>
    <PokerTable clock={clock} persist="table" storage={storage} slots={slots} strings={spanish} />
  </>
);
