import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { classicRules, consoleRules, createGame, modernRules, quatrisRules, toText } from '..';

const builders = {
  classic: classicRules,
  console: consoleRules,
  quatris: quatrisRules,
  modern: modernRules,
};
const folder = new URL('../../fixtures/cases/', import.meta.url);

describe.each(readdirSync(folder))('worked games in %s', (file) => {
  const lines = readFileSync(new URL(file, folder), 'utf8').trim().split('\n');

  it.each(lines.map((line) => JSON.parse(line)))('$name', (worked) => {
    const { board, queue } = worked;
    const game = createGame({ rules: builders[worked.rules](worked.options), board, queue });
    for (const action of worked.actions.split(' ').filter(Boolean)) game.dispatch(action);

    const state = game.getState();
    expect({ ...state, picture: toText(state).split('\n') }).toMatchObject(worked.expect);
  });
});
