const game = document.querySelector('minofall-game');

game.goal = { lines: 1 };
game.addEventListener('minofall-game-over', ({ detail }) => {
  game.querySelector('output').textContent = detail.score;
});
game.querySelector('button').addEventListener('click', () => game.start());
