// Each screen is opened once, and then measured in each language and box.
import { createGame, modernRules } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';
import { MATRIX } from '../matrix.ts';
import { expect, IN_PLAY, ONE_ROW, test } from './fixtures.ts';
import { expectFit, LONG, POINTERS } from './languages.ts';
import { recordMatch } from './matches.ts';

const GAMES = ['classic', 'console', 'quatris', 'modern'];
const MODERN = { ...IN_PLAY, rules: ['modern', { halfTurn: true }], countdown: false };
const CONTEST = { goal: { lines: 40 }, limit: { time: 120_000, pieces: 200 }, undo: true };
const DIG = { board: ['##.#######', '#######.##'], goal: { dig: true } };
/** Dropped where it enters, the first piece covers a deep well. */
const BLUNDER = { board: Array(3).fill('####.#####'), queue: ['O', 'I'], goal: { lines: 40 } };
const CAPTIONS = '^(plan|pushedOut|kicked)|(Axis|Lock)$';
const NOTICES = '(NotLoaded|NotSaved|Refused|Warning)$';

const sprint = createGame({ rules: modernRules(), seed: 1, goal: { lines: 4 }, record: true });
createPilot(sprint).advance(600_000);
const RACE = { replay: encodeReplay(sprint) };

const lose = (page) =>
  page.evaluate(() => {
    const { handle } = host.games.at(-1);
    for (let piece = 0; piece < 30; piece++) handle.dispatch('hardDrop');
  });

for (const [pointer, { device, boxes }] of POINTERS) {
  test.describe(`every language fits, with a ${pointer}`, MATRIX, () => {
    test.use({ ...device, reducedMotion: 'reduce' });

    /** `open` puts a newcomer's game in place of the last one. `check` waits for `selector`. */
    function scenes(title, steps) {
      test(title, async ({ page, mount, wait }) => {
        await page.addStyleTag({ content: '#games > :empty { display: none }' });
        const games = [];
        async function open(props) {
          await games.pop()?.unmount();
          await page.evaluate(() => localStorage.clear());
          games.push(await mount(props));
          return games[0];
        }
        async function check(name, selector, options?) {
          await expect(page.locator(selector).first()).toBeVisible();
          await expectFit(page, name, boxes, options);
        }
        await steps({ page, wait, open, check });
      });
    }

    scenes('the start screens', async ({ open, check }) => {
      for (const name of GAMES) {
        await open({ rules: [name] });
        await check(`start of ${name}`, '.minofall-how-to-play');
      }
      await open({ rules: ['modern'], ...CONTEST, pace: 0.5 });
      await check('start with a goal and a pace', '.minofall-pace');
      await open({ ...CONTEST, pace: 0.5, mode: 'auto' });
      await check('start with the most choices', '.minofall-pace', LONG);
      await open({ rules: ['modern'], ...DIG, mode: 'auto' });
      await check('start from a position', '[data-start=position]');
    });

    scenes('games in play', async ({ page, wait, open, check }) => {
      for (const name of GAMES) {
        await open({ ...MODERN, rules: [name] });
        await check(`play of ${name}`, '.minofall-stats');
      }
      await open({ ...IN_PLAY, labels: { speed: 'Geschwindigkeit' } });
      await expectFit(page, 'play with a long label', [[360, 640]]);
      await open({ ...MODERN, ...CONTEST });
      await check('play with a goal', '.minofall-goal-bar');

      const practice = await open({ ...MODERN, ...BLUNDER, defaultSettings: { practice: 'all' } });
      await expect(page.locator('.minofall-unranked')).toBeAttached();
      await practice.call('dispatch', 'hardDrop');
      await wait(200);
      const longest = ['.minofall-practice-note > span', '^(note|try[OWK])'];
      await check('practice', '[data-note=mistake]', { longest });

      await open({ ...MODERN, mode: 'auto' });
      await expect(async () => {
        await wait(1000);
        await expect(page.locator('.minofall-caption')).toBeVisible({ timeout: 100 });
      }).toPass();
      await check('caption', '.minofall-caption', { longest: ['.minofall-caption', CAPTIONS] });
    });

    scenes('a notice', async ({ page, open, check }) => {
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new Error('The storage is full.');
        };
      });
      const game = await open({ ...MODERN, mode: 'auto', persistKey: 'full' });
      await game.call('pause');
      await game.call('resume');
      const notice = '.minofall-notice > span';
      await check('notice', notice, { longest: [notice, NOTICES] });
    });

    scenes('the pause and the screens that it opens', async ({ page, open, check }) => {
      const game = await open({ ...MODERN, goal: { lines: 40 } });
      await game.call('pause');
      await check('pause', '[data-screen=pause]');
      await game.button('Menu').press('Enter');
      await check('pause with a question', '.minofall-question');
      await game.call('openScreen', 'help');
      await check('help', '[data-screen=help]');
      await game.call('openScreen', 'settings');
      await expect(page.getByRole('tab')).toHaveCount(5);
      for (const tab of await page.getByRole('tab').all()) {
        await tab.focus();
        await check(`settings: ${await tab.textContent()}`, '[role=tabpanel]');
      }
    });

    scenes('the result and the screens that it opens', async ({ page, wait, open, check }) => {
      const game = await open({ ...MODERN, ...ONE_ROW });
      await game.call('dispatch', 'softDrop');
      await game.call('end');
      await game.call('restart');
      await lose(page);
      await wait(1000);
      await check('name', '[data-screen=name]', LONG);
      await game.root.getByRole('textbox').fill('Ada');
      await page.keyboard.press('Enter');
      await check('result with scores', '[data-screen=result] table', LONG);
      await game.call('openScreen', 'scores');
      await check('scores', '[data-screen=scores] table', LONG);
      await game.call('openScreen', 'review');
      await check('review', '.minofall-mistake');

      // No drop scores under these rules, so there is no table.
      await open({ ...IN_PLAY, rules: ['classic'], undo: true });
      await lose(page);
      await wait(1000);
      await check('result', '[data-screen=result]');
    });

    for (const [name, props] of Object.entries({
      bot: { opponent: 'bot', rules: ['modern'] },
      bots: { opponent: 'bot', rules: ['modern'], bots: 3 },
      people: { opponent: 'human', rules: ['modern'], wins: 1 },
      race: { opponent: RACE },
    })) {
      scenes(`versus: ${name}`, async ({ page, wait, open, check }) => {
        const game = await open({ ...props, seed: 1, countdown: false });
        // Two sets of keys need a tall card.
        const scrollsUnder = name === 'people' ? { mouse: 560, finger: 640 }[pointer] : 0;
        await check(`start of ${name}`, '[data-screen=start]', { scrollsUnder });
        await game.button('Start').press('Enter');
        await game.hasStatus('playing');
        await check(`play of ${name}`, '.minofall-scoreline');
        await lose(page);
        await wait(1000);
        if (name === 'bots') await check('out among bots', '[data-out]');
        await game.call('end');
        await check(`result of ${name}`, '.minofall-round-card');
      });
    }

    scenes('replays', async ({ page, open, check }) => {
      for (const [name, replay] of Object.entries({ game: RACE.replay, match: recordMatch(4) })) {
        await open({ replay });
        await check(`replay of a ${name}`, '.minofall-playback');
        await page.getByRole('slider').press('End');
        await check(`end of a replay of a ${name}`, '.minofall-card');
      }
    });
  });
}
