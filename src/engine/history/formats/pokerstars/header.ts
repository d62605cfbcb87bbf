import { PokerError, quote } from '../../../errors';
import { GAMES, type Betting, type Variant } from '../../../games/variants';
import { CURRENCIES, MONEY, readMoney } from '../../amounts';
import { fault } from '../../text';
import { EASTERN, fromDateParts, type DateParts } from '../../time';
import type { Transcript } from '../../transcript';

export const GAME_NAMES: Readonly<Record<Variant, string>> = {
  'short-deck': "6+ Hold'em",
  holdem: "Hold'em",
  'omaha-5': '5 Card Omaha',
  'omaha-hi-lo': 'Omaha Hi/Lo',
  omaha: 'Omaha',
  'stud-hi-lo': '7 Card Stud Hi/Lo',
  stud: '7 Card Stud',
  razz: 'Razz',
};

export const BETTING_NAMES: Readonly<Record<Betting, string>> = {
  'no-limit': 'No Limit',
  'pot-limit': 'Pot Limit',
  'fixed-limit': 'Limit',
};

/** The words before "Limit". In a mixed game they are inside brackets. */
const GAME = /(?<![\w+'/-])((?:[\w+'/-]+ ){1,7}?)((?:No |Pot |Fixed )?Limit)\b/i;
const NOT_OURS =
  /6 Card Omaha|5 Card Omaha Hi\/Lo|Courchevel|Draw|Badugi|Lowball|Fusion|Split|Showtime|Swap/i;

const STAKES = /* @__PURE__ */ new RegExp(`\\((${MONEY})/(${MONEY})|\\(Button Blind (${MONEY})`, 'i');
const CAP = /* @__PURE__ */ new RegExp(`- (${MONEY}) Cap`, 'i');
const TIME = /(\d{4})\/(\d\d?)\/(\d\d?)[ -]+(\d\d?):(\d\d):(\d\d) \(?(ET|UTC|GMT)/;

function readGame(text: string): { variant: Variant; betting: Betting; rest: string } {
  const match = GAME.exec(text);
  const words = match?.[1].trim().toLowerCase() ?? '';
  const variant = (Object.keys(GAME_NAMES) as Variant[]).find((id) =>
    words.endsWith(GAME_NAMES[id].toLowerCase()),
  );
  if (!variant || NOT_OURS.test(words)) {
    const known = Object.values(GAME_NAMES).join(', ');
    throw new PokerError(
      'unsupported-game',
      `The game ${quote(match?.[0] ?? text)} is unsupported. These are read: ${known}.`,
    );
  }
  const betting =
    /^no/i.test(match![2]) || /No Limit Post-Flop/i.test(text)
      ? 'no-limit'
      : /^pot/i.test(match![2])
        ? 'pot-limit'
        : 'fixed-limit';
  return { variant, betting, rest: text.slice(match!.index) };
}

/** What a hand's first line says. */
export function readHeader(line: string): Transcript {
  const [, id, text] =
    /(?:Hand|Game) #([\w-]+):(.*)/i.exec(line.replace(/[‘’]/g, "'")) ??
    fault('The first line of this hand is missing or damaged.');
  // A home game's club may be called anything at all.
  const { variant, betting, rest } = readGame(
    text.replace(/^([^{]*)\{.*\}/, '$1').replace(/holdem/i, "Hold'em"),
  );
  const [stakes, low, high, buttonBlind] = STAKES.exec(rest) ?? fault('The first line gives no stakes.');
  const [small, big] = buttonBlind ? [0, readMoney(buttonBlind)] : [readMoney(low), readMoney(high)];
  const limit = (betting === 'fixed-limit' || GAMES[variant].stud) && !buttonBlind;
  const cap = CAP.exec(rest);
  const date = TIME.exec(rest);
  return {
    id,
    variant,
    betting,
    // A limit game is named by its bets, and its big blind is the smaller of them.
    smallBlind: limit ? 0 : small,
    bigBlind: limit ? small : big,
    betCap: cap ? readMoney(cap[1]) : undefined,
    currency: / ([A-Z]{3})\) - \d/.exec(rest)?.[1] ?? CURRENCIES[/[$€£¥₹]/.exec(stakes)?.[0] ?? ''],
    time: date
      ? fromDateParts(date.slice(1, 7).map(Number) as DateParts, date[7] === 'ET' ? EASTERN : 'UTC')
      : undefined,
    players: [],
    posts: [],
    actions: [],
    board: [],
    extraBoards: [],
    awards: [],
  };
}
