window.heard = [];
for (const name of ['start', 'line-clear', 'game-over', 'paused-change', 'round-over', 'error']) {
  document.addEventListener(`minofall-${name}`, ({ detail }) => heard.push({ name, detail }));
}
