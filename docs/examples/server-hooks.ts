import { type Server, type ServerResult, startServer } from '@minofall/server';

interface Site {
  findUser(token: string): Promise<{ id: string; nickname: string } | undefined>;
  saveWin(userId: string, result: ServerResult): Promise<void>;
}

export function serveMembers(site: Site, port: number): Promise<Server> {
  return startServer({
    port,
    async admit({ token }) {
      const user = token && (await site.findUser(token));
      return user ? { name: user.nickname, id: user.id } : false;
    },
    async onResult(result) {
      const winner = result.winner === null ? undefined : result.players[result.winner];
      if (winner?.id) await site.saveWin(winner.id, result);
    },
  });
}
