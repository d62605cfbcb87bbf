/** The colour of a chip repeats with each factor of a thousand. */
const DENOMINATIONS = [1, 5, 25, 100, 500];
const COLORS = 7;
const MOST_IN_A_STACK = 5;

/** The chips that make up an amount, largest first, as indexes of their colours. */
function chipsFor(amount: number): number[][] {
  const stacks: number[][] = [];
  for (let index = DENOMINATIONS.length * 5; index >= 0; index--) {
    const value =
      DENOMINATIONS[index % DENOMINATIONS.length] * 1000 ** Math.floor(index / DENOMINATIONS.length);
    const count = Math.floor(amount / value);
    amount -= count * value;
    if (count > 0) stacks.push(Array<number>(count).fill(index % COLORS));
  }
  return stacks;
}

/** An amount as chips by denomination: side by side in up to `stacks` stacks, or all in one. */
export function Chips({ amount, stacks = 1 }: { amount: number; stacks?: number }) {
  const all = chipsFor(amount);
  const columns = stacks === 1 ? [all.flat()] : all.slice(0, stacks);
  return (
    <span className="fk-chips" aria-hidden="true">
      {columns.map((column, x) => (
        <span key={x} className="fk-chip-stack">
          {column.slice(0, MOST_IN_A_STACK).map((color, y) => (
            <span key={y} className="fk-chip" data-color={color} />
          ))}
        </span>
      ))}
    </span>
  );
}
