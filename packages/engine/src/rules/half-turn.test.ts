import { describe, expect, test } from 'vitest';
import { createBot, createPilot } from '../bot/index';
import { act, eventsOf, lower, pieceOf } from '../game/testing/probes';
import { classicRules, consoleRules, createGame, deriveRules, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame, verifyReplay } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';

const rules = modernRules({ halfTurn: true });

// By the rotation that the piece starts in, with y pointing up.
const COMMON = [
  '0,0 0,1 1,1 -1,1 1,0 -1,0',
  '0,0 1,0 1,2 1,1 0,2 0,1',
  '0,0 0,-1 -1,-1 1,-1 -1,0 1,0',
  '0,0 -1,0 -1,2 -1,1 0,2 0,1',
];
const OF_I = ['0,0 0,1', '0,0 1,0', '0,0 0,-1', '0,0 -1,0'];

test.each([...'JLSTZI'])('%s takes the first of its offsets that fits, and no other', (name) => {
  const piece = rules.pieces.find((kind) => kind.name === name);
  const nearby = [-3, -2, -1, 0, 1, 2, 3].flatMap((x, _, all) => all.map((y) => `${x},${y}`));
  for (const [from, row] of (name === 'I' ? OF_I : COMMON).entries()) {
    const offsets = row.split(' ');
    const rotation = (from + 2) % 4;
    const placeOf = (offset) => {
      const [right, up] = offset.split(',').map(Number);
      return { x: 4 + right, y: 8 - up };
    };
    const turnWithRoomAt = (...open) => {
      const { cells } = piece.shapes[rotation];
      const free = open
        .map(placeOf)
        .flatMap((at) => cells.map(({ x, y }) => `${at.x + x},${at.y + y}`));
      return rules.halfTurn(
        piece,
        { x: 4, y: 8, rotation: from },
        (x, y) => !free.includes(`${x},${y}`),
      );
    };
    for (const offset of nearby) {
      const retries = offsets.indexOf(offset);
      const turn = { ...placeOf(offset), rotation, retries, axis: null };
      expect(turnWithRoomAt(offset)).toEqual(retries < 0 ? null : turn);
    }
    expect(turnWithRoomAt(...offsets).retries).toBe(0);
  }
});

test('it is one move, with one event, and O stays where it is', () => {
  const game = createGame({ rules, queue: ['O'] });
  const { x, y, cells } = pieceOf(game);
  const events = eventsOf(game);
  game.dispatch('rotate180');
  expect(events).toEqual([{ type: 'rotate', direction: 'cw', half: true, axis: null, retries: 0 }]);
  expect(pieceOf(game)).toMatchObject({ x, y, cells, rotation: 2 });
});

test('it restarts the lock delay', () => {
  const game = lower(createGame({ rules, queue: ['O'] }));
  game.advance(499);
  game.dispatch('rotate180');
  game.advance(499);
  expect(game.getStats().pieces).toBe(0);
  game.advance(1);
  expect(game.getStats().pieces).toBe(1);
});

describe('T-spins', () => {
  function lockAfter(game) {
    const loaded = accepted(loadGame(saveGame(game))).game;
    const [events, loadedEvents] = [game, loaded].map(eventsOf);
    for (const each of [game, loaded]) each.dispatch('hardDrop');
    expect(loadedEvents).toEqual(events);
    return events.find(({ type }) => type === 'lock');
  }

  test('count after a half turn', () => {
    const board = ['...#......', '###...####', '####.#####'];
    const game = lower(act(createGame({ rules, board, queue: ['T'] }), 'rotateCw'));
    act(game, 'rotateCcw rotate180');
    expect(lockAfter(game)).toMatchObject({ feats: ['tSpin'], points: 1200 });
  });

  test('are not made full by the fifth offset, in a loaded game either', () => {
    // The T stands at the foot of this shaft, pointing right, and has room to turn two rows up.
    const board = ['..#', '...', '#.#', '#..', '#.#'].map((row) => row.padEnd(10, '.'));
    const save = saveGame(createGame({ rules, board, queue: ['T'] }));
    const { game } = accepted(loadGame(forge(save, { place: [0, 17, 1], lowestRow: 19 })));
    const events = eventsOf(game);
    game.dispatch('rotate180');
    expect(events).toMatchObject([{ retries: 4 }]);
    expect(lockAfter(game).feats).toEqual(['miniTSpin']);
  });
});

describe('the option', () => {
  test('is among the options only when it is on, and lasts when others change', () => {
    expect(rules.withOptions({ level: 3 }).options).toStrictEqual({ level: 3, halfTurn: true });
    const off = rules.withOptions({ halfTurn: false });
    expect([off.options, off.actions]).toStrictEqual([{ level: 1 }, modernRules().actions]);
    expect(() => modernRules({ halfTurn: 1 })).toThrow('halfTurn must be one of true, false');
  });

  test.each([
    ['modern', (base) => base],
    ['derived', (base) => deriveRules(base, { id: 'own', width: 8 })],
  ])('in the rules of a reader leaves a text without it as it was: %s', (_, derive) => {
    const game = act(createGame({ rules: derive(modernRules()), record: true }), 'hardDrop');
    const own = { rules: derive(rules) };
    expect(saveGame(accepted(loadGame(saveGame(game), own)).game)).toBe(saveGame(game));
    expect(accepted(openReplay(encodeReplay(game), own)).options).toEqual({ level: 1 });
  });

  test('is needed for the action', () => {
    expect(pieceOf(act(createGame({ rules: modernRules() }), 'rotate180')).rotation).toBe(0);
  });

  test('makes another game than the plain one', () => {
    const game = createGame({ rules, record: true });
    const replay = encodeReplay(game);
    expect(accepted(openReplay(replay)).options).toEqual({ level: 1, halfTurn: true });
    expect(codeOf(verifyReplay(replay, { expect: { rules: modernRules() }, anySeed: true }))).toBe(
      'unexpected',
    );
  });
});

describe('rules that list the action but have no halfTurn', () => {
  const withAction = (base, changes) =>
    deriveRules(base, { id: 'own', actions: [...base.actions, 'rotate180'], ...changes });

  test.each([classicRules, consoleRules])('make two turns: %o', (build) => {
    const [half, twice] = ['rotate180', 'rotateCw rotateCw'].map((actions) =>
      pieceOf(
        act(
          createGame({ rules: withAction(build()), seed: 3, queue: ['L'] }),
          `softDrop softDrop ${actions}`,
        ),
      ),
    );
    expect([half, half.rotation]).toEqual([twice, 2]);
  });

  test('make none if the second is refused', () => {
    const base = classicRules();
    const turn = (piece, from, ...rest) => (from.rotation ? null : base.turn(piece, from, ...rest));
    const game = createGame({ rules: withAction(base, { turn }), queue: ['L'] });
    const before = game.getState();
    expect(act(game, 'rotate180').getState()).toBe(before);
  });
});

test('a halfTurn that gives no position is named in the error', () => {
  const game = createGame({ rules: { ...rules, halfTurn: () => ({}) } });
  expect(() => game.dispatch('rotate180')).toThrow('the result of halfTurn');
});

test.each([
  ['the built-in bot', (plan) => plan],
  [
    'a bot that turns around',
    ({ actions, cells }) => ({
      actions: actions.join().replace('rotateCw,rotateCw', 'rotate180').split(','),
      cells,
    }),
  ],
])('%s lands each piece on its first target', (_, adapt) => {
  const game = createGame({ rules, seed: 4, record: true });
  const builtIn = createBot();
  let plans = 0;
  const plan = () => {
    plans++;
    return adapt(builtIn.plan(game));
  };
  createPilot(game, { bot: { plan } }).advance(60_000);
  const { stats, lines } = accepted(openReplay(encodeReplay(game)));
  expect(lines).toBeGreaterThan(10);
  expect(plans).toBe(stats.pieces + 1);
});
