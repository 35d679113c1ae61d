import { createGame } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { expect } from '@playwright/test';
import { casesOf, MATRIX } from '../matrix.ts';
import { openFrozen, test } from './site.ts';

const game = createGame({ seed: 1, limit: { time: 2000 }, record: true });
game.advance(2000);
const REPLAY = encodeReplay(game);
const PUZZLE = 'mfp1-classic-lines2-o.f5m.i-g1uf-2salew';

const GAMES = casesOf(
  Object.entries({ modern: 'Modern' }),
  Object.entries({ classic: 'Classic', console: 'Console', quatris: 'Quatris' }),
);
const MODES = { '': '', '/40-rows': ': 40 rows', '/2-minutes': ': 2 minutes', '/dig': ': Dig' };
const START = '[data-screen=start]';
const PLAYING = '[data-status=playing]';

/** Every route and parameter of the first release, with the heading and a sign of its page. */
const LINKS = [
  ['', 'Minofall', PLAYING],
  ['play', 'Classic', START],
  ...GAMES.flatMap(([game, title]) => [
    ...Object.entries(MODES).map(([mode, name]) => [`play/${game}${mode}`, title + name, START]),
    [`versus?game=${game}&opponent=bot`, 'Versus', START],
  ]),
  ['Play/Modern?SEED=007&theme=Dark&start=1', 'Modern', `${PLAYING}[data-minofall-theme=dark]`],
  ['play/quatris?theme=system&start=false', 'Quatris', '[data-minofall-theme=system]'],
  ['daily', 'Daily challenge', START],
  ['versus?opponent=human', 'Versus', START],
  [`race?replay=${REPLAY}`, 'Race a friend', START],
  ['learn', 'Learn', 'ol'],
  ['learn/t-spin', 'The T-spin', PLAYING],
  ['puzzle', 'Open a puzzle', 'form'],
  [`puzzle?puzzle=${PUZZLE}`, 'Classic puzzle', PLAYING],
  [`puzzle?puzzle=${PUZZLE}&from=fumen`, 'Classic puzzle', 'text=A fumen names no goal'],
  ['editor', 'Puzzle editor', '.paint-grid'],
  [`editor?puzzle=${PUZZLE}`, 'Puzzle editor', '.paint-grid'],
  [
    'playground?rules=classic&pieces=hard&speed=3&risingSpeed&ghost&hold&pace=2&seed=7&goal=dig&botStyle=attack&mode=auto',
    'Playground',
    PLAYING,
  ],
  [
    'playground?rules=modern&halfTurn&level=5&gravity=0&menu=0&undo&hint&mode=manual&theme=light&language=pl&patterns',
    'Playground',
    '[lang=pl][data-minofall-theme=light]',
  ],
  ['playground?opponent=human', 'Playground', START],
  ['lab', 'Rotation lab', 'ol'],
  ['replay', 'Replay', '[type=range]'],
  [`replay?replay=${REPLAY}`, 'Replay', '[type=range]'],
  ...Object.keys(MODES).map((mode) => [`scores${mode}`, 'High scores', 'text=No scores']),
  [
    'scores?rules=classic&pieces=hard&risingSpeed&ghost&hold&pace=2',
    'High scores',
    'text=No scores',
  ],
  ['scores?rules=modern&halfTurn', 'High scores', 'text=No scores'],
];

test(
  'every link of the first release opens its page, with no note or error',
  MATRIX,
  async ({ page }) => {
    test.slow();
    await openFrozen(page, '#/nowhere');
    for (const [link, heading, sign] of LINKS) {
      await page.goto(`#/${link}`);
      await expect(page.getByRole('heading', { level: 1 }), link).toContainText(heading);
      await expect(page.locator(sign).first(), link).toBeVisible();
      await expect(page.locator('[role=alert]:not(:empty)'), link).toHaveCount(0);
    }
  },
);
