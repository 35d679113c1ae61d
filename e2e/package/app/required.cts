import { createGame, type Game, modernRules } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { createMatch } from '@minofall/engine/match';
import { saveGame } from '@minofall/engine/replay';
import { Tetris } from '@minofall/react';
import { createElement } from 'react';

const game: Game = createGame({ rules: modernRules() });
createBot().plan(game);
saveGame(game);
createMatch().games[1].getState().incoming.toFixed();
createElement(Tetris, { game });
// @ts-expect-error The types are real ones, not `any`.
createElement(Tetris, { theme: 7 });
