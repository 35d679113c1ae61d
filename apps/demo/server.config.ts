// The options of a server for the demo's online page: the same games as on the versus page.
import { classicRules } from '@minofall/engine';
import { GAMES, MATCH_GAMES, matchModesOf, rulesToPlay } from './src/games';
import { MODES, titleWithMode } from './src/modes';

// A quick match is of the first game, unless the player picks another.
const ids = new Set(['modern', ...MATCH_GAMES] as const);

const games = [...ids].map((id) => {
  const [mode = 'endless'] = matchModesOf(id);
  const title = titleWithMode(GAMES[id].title, mode);
  return [id, { title, rules: rulesToPlay(id), ...MODES[mode].props }] as const;
});

// Versus has this choice on its start screen, but online the server sets a game's options.
const hard = { title: 'Hard pieces', rules: classicRules({ pieces: 'hard' }) };

export default { games: { ...Object.fromEntries(games), hard } };
