import type { Card } from '../../../cards/card';
import { readCards } from '../../../cards/parse';
import { PokerError, quote } from '../../../errors';
import { GAMES, type Street } from '../../../games/variants';
import type { PostKind } from '../../../hand/types';
import { MONEY, readMoney } from '../../amounts';
import type { HandRecord } from '../../record';
import { MOST_ACTIONS, tooLong } from '../../script';
import { fault, LineError, type Section } from '../../text';
import { learnCards, recordTranscript, type TranscriptPlayer, type Transcript } from '../../transcript';
import { readHeader } from './header';

/** A pattern for the whole of a text, in which `M` stands for an amount. */
const whole = (pattern: string) => new RegExp(`^(?:${pattern.replaceAll('M', `(${MONEY})`)})$`, 'i');
const ALL_IN = '(?: and (?:is all-in|has reached the .{1,30} cap)){0,2}';

const patterns = () => ({
  seat: whole(
    String.raw`Seat (\d{1,2}): (.+?) \(M in chips(?:, [^()]*)?\)(?: is sitting out| out of hand.*)?`,
  ),
  post: whole(
    `: posts (?:the |a )?(ante|small blind|big blind|small & big blinds|button blind|straddle) M${ALL_IN}`,
  ),
  plain: whole(String.raw`: (fold|check)s(?: \[([^\]]*)\])?`),
  wager: whole(
    `: (calls|bets|brings[ -]in(?: low)? for|completes(?: it)? to|raises (?:${MONEY} )?to) M${ALL_IN}`,
  ),
  show: whole(String.raw`: (?:shows \[([^\]]*)\](?: \(.*\))?|mucks(?: hand)?)`),
  collect: whole(String.raw` collected M from (?:main |(side ))?pot(?:-(\d))?`),
  cashOut: whole(String.raw` cashed out the hand for M(?: \| .*)?`),
  aside: whole(`: (?:sits out|is sitting out|doesn['’]t show hand|Table deposit .*)| said, .*`),
  dealt: whole(String.raw` \[([^\]]*)\](?: \[([^\]]*)\])?`),
  total: new RegExp(String.raw`^Total pot (${MONEY})(?: [^|]*)?((?:\|[^|]*)*)$`, 'i'),
  money: new RegExp(MONEY, 'g'),
});
let made: ReturnType<typeof patterns> | undefined;

const MARKER =
  /^\*{3} ?(FIRST |SECOND |THIRD )?(HOLE CARDS|FLOP|TURN|RIVER|[3-7](?:rd|th) STREET|SHOW ?DOWN|SUMMARY) ?\*{3}((?: *\[[^\]]*\])*)$/i;
const STUD_STREETS: Street[] = ['third', 'fourth', 'fifth', 'sixth', 'seventh'];
const RUNS = ['FIRST ', 'SECOND ', 'THIRD '];
const LONGEST_LINE = 1000;
const MOST_SEATS = 10;

/** Reads one hand a line at a time. */
function createReader(transcript: Transcript) {
  const lines = (made ??= patterns());
  const game = GAMES[transcript.variant];
  let street: Street | undefined;
  let summary = false;
  /** The board whose showdown this is, where the log gives each board its own. */
  let board: number | undefined;
  /** Longest name first, so that "Al" never takes the line of "Al: Jr". */
  let byLength: TranscriptPlayer[] = [];
  const dealtDown = new Set<TranscriptPlayer>();

  const cardsIn = (text: string) =>
    readCards(text).filter((card) => !card || !game.stud || !transcript.board.includes(card));
  const learn = (player: TranscriptPlayer, text: string) =>
    learnCards(player.cards, cardsIn(text), game.holeCards);

  function sit(seat: string, name: string, stack: string): void {
    const taken = transcript.players.find((other) => other.name === name || other.seat === Number(seat) - 1);
    if (taken || transcript.players.length === MOST_SEATS)
      fault(taken ? `${quote(name)} or their seat is listed twice.` : 'There are too many seats.');
    transcript.players.push({ name, seat: Number(seat) - 1, stack: readMoney(stack), cards: [] });
    byLength = [...transcript.players].sort((a, b) => b.name.length - a.name.length);
  }

  function post(player: TranscriptPlayer, what: string, amount: number): void {
    if (transcript.posts.length > MOST_ACTIONS) throw tooLong(transcript.posts.length);
    const has = (kind: PostKind) => transcript.posts.some((earlier) => earlier.kind === kind);
    const add = (kind: PostKind, paid = amount) =>
      void (paid > 0 && transcript.posts.push({ player, kind, amount: paid }));
    if (what === 'small blind') {
      // The blinds in turn are listed first. One after them is for a blind that was missed, and a small one is dead.
      const dead = has('small-blind') || (has('big-blind') && transcript.players.length > 2);
      if (!dead) transcript.smallBlind ||= amount;
      add(dead ? 'dead' : 'small-blind');
    } else if (what === 'big blind') {
      const missed = has('big-blind') || has('button-blind');
      // Early logs name a limit game by its blinds.
      if (!missed && transcript.betting === 'fixed-limit' && amount > transcript.bigBlind)
        transcript.bigBlind = amount;
      // Some converters write a straddle as a larger big blind.
      add(!missed ? 'big-blind' : amount > transcript.bigBlind ? 'straddle' : 'missed-blind');
    } else if (what === 'small & big blinds') {
      add('missed-blind', Math.min(amount, transcript.bigBlind));
      add('dead', amount - transcript.bigBlind);
    } else add(what.replace(' ', '-') as PostKind);
  }

  /** Gives false if the rest of a line is nothing that a player does. */
  function act(player: TranscriptPlayer, rest: string, line: number): boolean {
    const move = (action: Transcript['actions'][number]['action'], amount = 0) =>
      transcript.actions.push({
        player,
        action,
        amount,
        line,
        ...(action !== 'show' && action !== 'muck' && { street }),
      });
    let match;
    if ((match = lines.plain.exec(rest))) {
      if (match[2] && cardsIn(match[2]).length >= player.cards.length) learn(player, match[2]);
      move(match[1].toLowerCase() as 'fold' | 'check');
    } else if ((match = lines.wager.exec(rest))) {
      move(
        /^call/i.test(match[1]) ? 'call' : /^bring/i.test(match[1]) ? 'bring-in' : 'raise',
        readMoney(match[2]),
      );
    } else if ((match = lines.post.exec(rest))) {
      post(player, match[1].toLowerCase(), readMoney(match[2]));
    } else if ((match = lines.show.exec(rest))) {
      if (match[1]) learn(player, match[1]);
      move(match[1] === undefined ? 'muck' : 'show');
    } else if ((match = lines.collect.exec(rest))) {
      transcript.awards.push({
        player,
        amount: readMoney(match[1]),
        pot: match[2] ? Number(match[3] ?? 1) : 0,
        half: null,
        ...(board !== undefined && { board }),
      });
    } else if ((match = lines.cashOut.exec(rest))) {
      transcript.awards.push({ player, amount: readMoney(match[1]), pot: 0, half: null, cashOut: true });
    } else return lines.aside.test(rest);
    return true;
  }

  function deal(player: TranscriptPlayer, old: string, fresh: string | undefined): void {
    const cards = readCards(`${old} ${fresh ?? ''}`);
    const held = game.stud ? STUD_STREETS.indexOf(street!) + 3 : game.holeCards;
    // A stud player who is not the hero has their up-cards alone, which start at the third place.
    const upOnly = game.stud && cards.length < held;
    if (!game.stud && cards.length !== held)
      fault(`${player.name} is dealt ${cards.length} cards in a game of ${held}.`);
    if (!upOnly) dealtDown.add(player);
    learnCards(player.cards, cards, game.holeCards, upOnly ? 2 : 0);
  }

  function mark(run: string | undefined, name: string, text: string): void {
    summary = name === 'SUMMARY';
    if (name.startsWith('SHOW') && run && transcript.extraBoards.length > 0)
      board = Math.min(RUNS.indexOf(run), transcript.extraBoards.length);
    if (summary || name.startsWith('SHOW')) return;
    const cards = readCards(text).map((card): Card => card ?? fault('A board card is unknown.'));
    if (run && run !== 'FIRST ')
      return void (transcript.extraBoards[
        run === 'SECOND ' ? 0 : Math.min(1, transcript.extraBoards.length)
      ] = cards);
    if (game.stud) street = STUD_STREETS[name === 'RIVER' ? 4 : parseInt(name) - 3];
    else street = name === 'HOLE CARDS' ? 'preflop' : (name.toLowerCase() as Street);
    if (!game.deals.some((dealt) => dealt.street === street)) fault(`There is no ${name} in this game.`);
    if (transcript.board.some((card, i) => cards[i] !== card))
      fault(`The board was ${transcript.board.join(' ')}, and is now ${cards.join(' ')}.`);
    if (
      cards.length !==
      (game.stud
        ? +(street === 'seventh' && cards.length > 0)
        : ({ flop: 3, turn: 4, river: 5 }[street as string] ?? 0))
    )
      fault(`The ${name.toLowerCase()} has the wrong number of cards.`);
    transcript.board = cards;
  }

  function sumUp(text: string): void {
    const total = lines.total.exec(text);
    if (total) {
      transcript.total = readMoney(total[1]);
      transcript.rake = total[2].match(lines.money)?.reduce((sum, fee) => sum + readMoney(fee), 0);
    }
    const seat = /^Seat (\d+): /.exec(text);
    const player = seat && transcript.players.find((seated) => seated.seat === Number(seat[1]) - 1);
    const cards =
      player && /^[^[]* (?:mucked|showed) \[([^\]]*)\]/.exec(text.slice(seat[0].length + player.name.length));
    if (cards) learn(player, cards[1]);
  }

  function read(text: string, line: number): void {
    if (summary) return sumUp(text);
    const actor = byLength.find(
      (player) => text.startsWith(player.name) && act(player, text.slice(player.name.length), line),
    );
    if (actor) return;
    let match;
    if ((match = MARKER.exec(text))) return mark(match[1]?.toUpperCase(), match[2].toUpperCase(), match[3]);
    if (!street && (match = lines.seat.exec(text))) return sit(match[1], match[2], match[3]);
    if (!street && (match = /^Table ['‘’"](.*)['‘’"]/.exec(text))) transcript.table = match[1];
    if (!street && (match = /Seat #(\d+) is the button$/.exec(text)))
      transcript.buttonSeat = Number(match[1]) - 1;
    for (const player of text.startsWith('Dealt to ') ? byLength : []) {
      match = text.startsWith(player.name, 9) && lines.dealt.exec(text.slice(9 + player.name.length));
      if (match) return deal(player, match[1], match[2]);
    }
    if (/^Hand cancell?ed/i.test(text)) fault('The hand was cancelled.');
    // Chat, comings and goings are passed over. What looks like a move or a card is not.
    const suspect =
      /^\*{3} |^Seat \d+: |^Dealt to .*\[|: (posts|folds|checks|calls|bets|raises|brings|shows|discards)\b/.test(
        text,
      );
    if (!text.includes(' said, ') && (suspect || byLength.some(({ name }) => text.startsWith(`${name}: `))))
      fault(`The line ${quote(text)} is not understood.`);
  }

  return { read, hero: () => (dealtDown.size === 1 ? [...dealtDown][0] : undefined) };
}

export function readPokerStarsHand({ lines }: Section): HandRecord {
  const transcript = readHeader(lines[0].slice(0, LONGEST_LINE));
  const reader = createReader(transcript);
  for (let line = 1; line < lines.length; line++) {
    try {
      if (lines[line])
        reader.read(lines[line].slice(0, LONGEST_LINE).replace(/ ?\[\/(quote|code)\]$/i, ''), line);
    } catch (error) {
      throw error instanceof PokerError ? new LineError(error.message, line, error.code) : error;
    }
  }
  if (transcript.total === undefined && transcript.awards.some(({ cashOut }) => cashOut))
    fault('The hand has a cash-out and no summary. It may be cut short.');
  return recordTranscript({ ...transcript, hero: reader.hero() });
}
