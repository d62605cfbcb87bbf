/** Each archetype's target VPIP and PFR in percent, and AF, at a six-seat table with five `tag`. */
export const BANDS = {
  nit: [
    [10, 16],
    [8, 13],
    [1.5, 2.8],
  ],
  'old-man': [
    [8, 15],
    [2, 7],
    [0.6, 1.5],
  ],
  tag: [
    [18, 25],
    [15, 21],
    [2.2, 3.8],
  ],
  'monster-tag': [
    [23, 29],
    [18, 24],
    [2.2, 4],
  ],
  lag: [
    [29, 40],
    [22, 32],
    [3.3, 5.5],
  ],
  maniac: [
    [45, 70],
    [35, 58],
    [5, 9],
  ],
  'calling-station': [
    [42, 60],
    [2, 10],
    [0.3, 0.9],
  ],
  'loose-fish': [
    [33, 50],
    [7, 16],
    [0.9, 1.8],
  ],
};

export const ARCHETYPES = Object.keys(BANDS);

export const withFiveTags = (id) => [id, ...Array(5).fill('tag')];

export const figuresOf = ({ vpip, pfr, aggressionFactor }) => [vpip * 100, pfr * 100, aggressionFactor];
