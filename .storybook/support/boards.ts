/** A game in which the first drop clears one row. */
export const ONE_DROP = {
  autoStart: true,
  board: ['#........#', '###....###'],
  queue: ['I'],
};

/** A game in which the first drop clears two rows. */
export const TWO_ROWS = {
  autoStart: true,
  board: ['##......##', '####..####', '####..####'],
  queue: ['O'],
};
