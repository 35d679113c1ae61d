import { verifyMatch } from '@minofall/engine/match';
import { expect, it, onTestFinished, vi } from 'vitest';
import {
  enter,
  expectDropped,
  gather,
  namesIn,
  serve,
  startRound,
  until,
} from '../../packages/server/src/testing/clients';
import config from './server-config';
import { serveMembers } from './server-hooks';

it('offers the games of the config', async () => {
  const { url } = await serve(config);
  const { games } = await (await fetch(`${url}/games`)).json();
  expect(games.map(({ name }) => name)).toEqual(['modern', 'five', 'race']);
});

it('admits members alone, and saves a win', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const wins = [];
  const site = {
    findUser: async (token) => ({ id: `id-${token}`, nickname: token.toUpperCase() }),
    saveWin: async (...win) => wins.push(win),
  };
  const server = await serveMembers(site, 0);
  onTestFinished(server.close);
  await expectDropped(await enter(server, { kind: 'make' }), 'notAdmitted');
  const [ann, ben] = await gather(server, [{ token: 'ann' }, { token: 'ben' }]);
  expect(namesIn(ann)).toEqual(['ANN', 'BEN']);
  await startRound([ann, ben]);
  ann.leave();
  const [id, result] = await until(() => wins[0]);
  expect(id).toBe('id-ben');
  expect(verifyMatch(result.replay, { expect: result.expect }).winner).toBe(1);
});
