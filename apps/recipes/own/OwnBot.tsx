import type { Action, Game } from '@minofall/engine';
import type { Bot, Plan } from '@minofall/engine/bot';
import { Tetris } from '@minofall/react';
import type { ReactNode } from 'react';

const times = (count: number, action: Action): Action[] => Array(Math.max(count, 0)).fill(action);

/** Plays the actions on a copy of the game, to see where the piece locks. */
function tryOut(game: Game, actions: Action[]): Plan {
  const copy = game.clone();
  let cells: Plan['cells'] = [];
  copy.onEvent((event) => {
    if (event.type === 'lock') cells = event.cells;
  });
  for (const action of actions) copy.dispatch(action);
  return { actions, cells };
}

const depth = ({ cells }: Plan): number => cells.reduce((sum, { y }) => sum + y, 0);

/** Tries each turn in each column, and takes the lowest place. It gives no thought to holes. */
const lowest: Bot = {
  plan(game) {
    const plans: Plan[] = [];
    for (let turns = 0; turns < 4; turns++) {
      for (let shift = -5; shift <= 5; shift++) {
        const moves = [...times(-shift, 'left'), ...times(shift, 'right')];
        plans.push(tryOut(game, [...times(turns, 'rotateCw'), ...moves, 'hardDrop']));
      }
    }
    // Of equal places, the one that takes the fewest keys.
    plans.sort((one, other) => one.actions.length - other.actions.length);
    return plans.reduce((best, plan) => (depth(plan) > depth(best) ? plan : best));
  },
};

export function OwnBot(): ReactNode {
  return <Tetris rules="modern" bot={lowest} attract seed={7} highScores={false} />;
}
