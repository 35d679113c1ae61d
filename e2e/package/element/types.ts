import { createGame, modernRules } from '@minofall/engine';
import '@minofall/element';

const game = document.createElement('minofall-game');
game.rules = { id: 'retro', options: { level: 9 } };
game.rules = modernRules();
game.game = createGame();
game.undo = true;
game.undo();
game.focus();
document.body.append(game);
document.addEventListener('minofall-game-over', ({ detail }) => detail.score.toFixed());
document
  .querySelector('minofall-versus')
  ?.addEventListener('minofall-round-over', ({ detail }) => detail.winner);

// @ts-expect-error
game.level = 'high';
// @ts-expect-error
document.createElement('minofall-versus').persistKey = 'match';
