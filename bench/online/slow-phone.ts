import { inBrowser } from '../browser/site.ts';
import { playOnSlowPhone } from '../browser/slow-phone.ts';
import type { Benchmark } from '../shared/report.ts';
import { joinRoom } from './page.ts';
import { withServer } from './rig.ts';

const ROOM_SIZE = 8;

export const slowPhoneInRoom: Benchmark = {
  name: 'slow-phone-room',
  title: 'A slow phone in a room with seven bots: main-thread ms for each frame',
  run: () =>
    withServer(async ({ url, players }) => {
      const plan = { url, size: ROOM_SIZE, tally: players.createTally() };
      const { code, close } = await players.openRoom(plan, ROOM_SIZE - 1);
      const row = await inBrowser((visit) =>
        visit(`online?server=${url}&code=${code}`, (page) => playOnSlowPhone(page, joinRoom)),
      );
      close();
      return [{ Game: 'A room of eight', ...row }];
    }),
};
