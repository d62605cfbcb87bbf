/** A hand as PokerStars writes them, made up for these tests. */
export const STARS = `PokerStars Hand #2001:  Hold'em No Limit ($5/$10 USD) - 2021/07/04 14:30:05 CET [2021/07/04 8:30:05 ET]
Table 'Vega II' 6-max Seat #2 is the button
Seat 1: Ann ($1500.50 in chips)
Seat 2: Bob ($400 in chips)
Seat 3: Eve ($900 in chips) is sitting out
Seat 4: Cy ($2000 in chips)
Seat 6: Di ($1000 in chips)
Cy: posts small blind $5
Di: posts big blind $10
*** HOLE CARDS ***
Dealt to Ann [Ah Kh]
Ann: raises $20 to $30
Bob: raises $370 to $400 and is all-in
Cy said, "Di: raises $1 to $2"
Cy: calls $395
Di: folds
Ann: calls $370
*** FLOP *** [Kd 7c 2s]
Cy: checks
Zed joins the table at seat #5
Ann: bets $1100.50 and is all-in
Cy: calls $1100.50
*** TURN *** [Kd 7c 2s] [9h]
*** RIVER *** [Kd 7c 2s 9h] [3d]
*** SHOW DOWN ***
Ann: shows [Ah Kh] (a pair of Kings)
Cy: mucks hand
Ann collected $2200 from side pot
Bob: shows [7h 7d] (three of a kind, Sevens)
Bob collected $1208 from main pot
*** SUMMARY ***
Total pot $3411 Main pot $1208. Side pot $2200. | Rake $3
Board [Kd 7c 2s 9h 3d]
Seat 1: Ann showed [Ah Kh] and won ($2200) with a pair of Kings
Seat 2: Bob (button) showed [7h 7d] and won ($1208) with three of a kind, Sevens
Seat 4: Cy (small blind) mucked [Qs Qc]
Seat 6: Di (big blind) folded before Flop
`;

/** A hand among Ann (the button), Bob, Cy and Di, each with 100 unless `stacks` says otherwise. */
export const starsHand = (lines, { game = "Hold'em No Limit (1/2)", stacks = [100, 100, 100, 100] } = {}) =>
  [
    `PokerStars Hand #7:  ${game} - 2020/01/02 3:04:05 ET`,
    "Table 'T' 6-max Seat #1 is the button",
    ...stacks.map((stack, i) => `Seat ${i + 1}: ${['Ann', 'Bob', 'Cy', 'Di'][i]} (${stack} in chips)`),
    ...lines.split('|'),
  ].join('\n');
