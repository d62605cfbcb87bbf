/** A heads-up drill in which the button, in seat 0, is first to act. */
export const onTheButton = (hole, more = {}) => ({
  id: hole,
  stacks: [1000, 1000],
  button: 0,
  cards: { hole: [hole] },
  ...more,
});

/** A fold is wrong in each of these. */
export const STRONG = ['AsAh', 'KsKh', 'QsQh', 'JsJh', 'TsTh', 'AsKs'].map((hole) => onTheButton(hole));

/** The nuts on the river, facing an all-in of 75 into 50. A fold gives up 12.5 big blinds. */
export const NUTS = {
  id: 'nuts',
  stacks: [100, 100],
  button: 1,
  cards: { hole: ['AhKh', 'QsQd'], board: 'Qh Jh Th 2c 3d' },
  moves: ['raise 25', 'call', 'check', 'check', 'check', 'check', 'check', 'bet 75'],
};

export function textStorage(texts = {}) {
  return {
    texts,
    getItem: async (key) => texts[key],
    setItem: async (key, text) => void (texts[key] = text),
  };
}
