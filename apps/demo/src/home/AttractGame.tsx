import { classicRules, createGame, type Game } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { TetrisBoard, TetrisCaption, TetrisNext, TetrisRoot, TetrisStats } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { hrefOf } from '../links/route';
import { Icon } from '../shell/Icon';
import { useTheme } from '../shell/theme';

const OPENING_CELLS = 30;
const MAX_OPENING_PIECES = 60;

/** Has the bot build a stack first, because an empty board would be dull to open the site with. */
function createGameUnderWay(): Game {
  const game = createGame({ rules: classicRules({ pieces: 'hard', speed: 4 }) });
  const bot = createBot({ strength: 'fast' });
  const stacked = () => game.getState().board.flat().filter(Boolean).length;
  for (let placed = 0; placed < MAX_OPENING_PIECES && stacked() < OPENING_CELLS; placed++) {
    for (const action of bot.plan(game).actions) game.dispatch(action);
  }
  return game;
}

export function AttractGame(): ReactNode {
  const [game] = useState(createGameUnderWay);
  const [isPaused, setPaused] = useState(false);
  return (
    <div className="attract">
      <TetrisRoot
        attract
        captions
        game={game}
        theme={useTheme()}
        paused={isPaused}
        onPausedChange={setPaused}
        aria-label="The bot plays the classic game"
      >
        <TetrisBoard />
        <div className="attract-side">
          <TetrisNext />
          <TetrisStats />
          <TetrisCaption />
        </div>
      </TetrisRoot>
      <a className="button primary" href={hrefOf('play/classic', { start: true })}>
        Play now
      </a>
      <button
        type="button"
        className="bar-button"
        aria-label={isPaused ? 'Resume the bot' : 'Pause the bot'}
        onClick={() => setPaused(!isPaused)}
      >
        <Icon name={isPaused ? 'resume' : 'pause'} />
      </button>
    </div>
  );
}
