import type { MaybeCard } from '../../../cards/card';
import { GAMES } from '../../../games/variants';
import type { HandRecord } from '../../record';
import type { ReplayedRecord } from '../../replayed-record';
import { escapeUnseen } from '../../text';
import { toDateParts, writeTime } from '../../time';
import { codeOfGame, readPosts } from './fields';

type Value = string | number | boolean | Value[];

/** A JSON string is a TOML string, but for half a surrogate pair. */
function toToml(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(toToml).join(', ')}]`;
  if (typeof value === 'string') return escapeUnseen(JSON.stringify(value.replace(/\p{Cs}/gu, '\ufffd')));
  return value === Infinity ? 'inf' : String(value);
}

const write = (cards: readonly MaybeCard[]) => cards.map((card) => card ?? '??').join('');

/** PHH's two arrays, and the posts in full where those would be read back as something else. */
function postFields({ record, events }: ReplayedRecord, placeOf: (player: number) => number) {
  const count = record.players.length;
  const antes = Array<number>(count).fill(0);
  const blinds = [...antes];
  const posts = record.posts.flatMap(({ player, kind, amount }) => {
    // PHH takes every ante before the blinds, so dead money that came after them is written as it was paid.
    const paid =
      kind === 'dead'
        ? (events.find((event) => event.type === 'post' && event.seat === player && event.kind === kind)
            ?.added ?? 0)
        : amount;
    return paid > 0 ? { player: placeOf(player), kind, amount: paid } : [];
  });
  for (const { player, kind, amount } of posts) {
    const at = count === 2 ? 1 - player : player;
    if (kind === 'ante' || kind === 'dead') antes[at] += amount;
    else blinds[at] = kind === 'missed-blind' ? -amount : amount;
  }
  const trimmed = posts.some(({ kind }) => kind === 'ante');
  const transcript = (list: HandRecord['posts']) =>
    list.map(({ player, kind, amount }) => `p${player + 1} ${kind} ${amount / record.scale}`);
  const exact =
    transcript(posts).sort().join() ===
    transcript(readPosts(antes, blinds, trimmed))
      .sort()
      .join();
  return { antes, blinds, trimmed, inFull: exact ? undefined : transcript(posts) };
}

export function writePhh(replayed: ReplayedRecord): string {
  const { record, events, seats } = replayed;
  const { players, scale, time, rake, hero } = record;
  const money = (chips: number) => chips / scale;
  const placeOf = (player: number) => (player - record.button - 1 + players.length) % players.length;
  const p = (player: number) => `p${placeOf(player) + 1}`;
  const order = [...players.keys()].sort((a, b) => placeOf(a) - placeOf(b));
  const { antes, blinds, trimmed, inFull } = postFields(replayed, placeOf);
  const fixed = record.betting === 'fixed-limit';
  const { stud } = GAMES[record.variant];

  const actions = events.flatMap((event) => {
    if (event.type === 'street') return event.cards.length > 0 ? `d db ${write(event.cards)}` : [];
    if (event.type === 'deal')
      return `d dh ${p(event.seat)} ${write(event.cards.map((card) => (replayed.last.players[event.seat].shown && record.repeatedCards?.includes(card!) ? null : card)))}`;
    if (event.type === 'show') return `${p(event.seat)} sm ${write(event.cards)}`;
    if (event.type === 'muck') return `${p(event.seat)} sm`;
    if (event.type !== 'action') return [];
    const verb = { fold: 'f', check: 'cc', call: 'cc', 'bring-in': 'pb' }[event.action as string];
    return `${p(event.seat)} ${verb ?? `cbr ${money(event.amount)}`}`;
  });

  const paid = rake === undefined ? [] : record.awards;
  const [year, month, day] = time === undefined ? [] : toDateParts(time, 'UTC');
  const fields: Record<string, Value | undefined> = {
    variant: codeOfGame(record.variant, record.betting),
    ante_trimming_status: trimmed,
    antes: antes.map(money),
    blinds_or_straddles: stud ? undefined : blinds.map(money),
    bring_in: stud ? money(record.bringIn) : undefined,
    small_bet: fixed ? money(record.smallBet) : undefined,
    big_bet: fixed ? money(record.bigBet) : undefined,
    min_bet: fixed ? undefined : money(record.bigBlind),
    starting_stacks: order.map((i) => (players[i].stackUnknown ? Infinity : money(players[i].startingStack))),
    actions,
    hand: /^(0|[1-9]\d{0,14})$/.test(record.id) ? Number(record.id) : record.id,
    seats: order.map((i) => seats[i]),
    players: order.map((i) => String(players[i].name)),
    finishing_stacks: record.complete
      ? order.map((i) => (players[i].stackUnknown ? Infinity : money(players[i].stack)))
      : undefined,
    currency: record.currency,
    year,
    month,
    day,
    time_zone: year ? 'UTC' : undefined,
    _table: record.table,
    _hero: hero === undefined ? undefined : p(hero),
    _posts: inFull,
    _trips_beat_straight: record.tripsBeatStraight || undefined,
    _bet_cap: record.betCap && money(record.betCap),
    _extra_boards: record.extraBoards?.map(write),
    _rake: rake && money(rake),
    _awards:
      rake === undefined
        ? undefined
        : record.awards.map(
            ({ player, amount, pot, cashOut }) =>
              `${p(player)} ${cashOut ? 'cash-out' : pot} ${money(amount)}`,
          ),
    _award_halves: paid.some(({ half }) => half) ? paid.map(({ half }) => half ?? '') : undefined,
    _award_boards: paid.some(({ board }) => board !== undefined)
      ? paid.map(({ board = -1 }) => board + 1)
      : undefined,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} = ${toToml(value)}\n`,
  );
  if (time !== undefined) lines.push(`time = ${writeTime(time, 'UTC', '', ' ').split(' ')[1]}\n`);
  return lines.join('');
}
