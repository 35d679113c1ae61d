// The private side of a match on one clock: the boards keep one time, and the attacks of each reach the others.
import { callEach } from '../core/emitter';
import { runClock, timeUntilDue } from '../game/clock';
import type { LogEntry } from '../game/input-log';
import { apply } from '../game/inputs';
import type { Simulation } from '../game/simulation';
import { isDecided, isOut, mapPlayers, type PerPlayer, PLAYING, type Standing } from './result';
import { type Route, targetsInTurn } from './routes';

export interface MatchSimulation {
  readonly boards: PerPlayer<Simulation>;
  /** Whole milliseconds of play, and the fraction of one that is not yet played. */
  time: number;
  timeFraction: number;
  standings: PerPlayer<Standing>;
  /** For each player, the one that it last sent garbage to. */
  readonly lastTargets: number[];
  /** For each player, where its batches went, until the match's listeners have been told. */
  readonly untoldTargets: PerPlayer<(number | null)[]>;
  /** Every delivery, in order. It is empty unless the match is recorded. */
  readonly routes: Route[];
}

export function createMatchSimulation(boards: PerPlayer<Simulation>): MatchSimulation {
  return {
    boards,
    time: 0,
    timeFraction: 0,
    standings: mapPlayers(boards, () => PLAYING),
    lastTargets: [],
    untoldTargets: mapPlayers(boards, () => []),
    routes: [],
  };
}

/** Call this after anything that may have locked a piece. A finished board takes no more garbage. */
export function deliverGarbage({
  boards,
  lastTargets,
  untoldTargets,
  routes,
}: MatchSimulation): void {
  for (const [from, { garbage, settings }] of boards.entries()) {
    for (const { rows } of garbage?.outbox.splice(0) ?? []) {
      const targets = targetsInTurn(boards.length, from, lastTargets[from]);
      const to = targets.find((side) => !boards[side]?.outcome);
      untoldTargets[from]?.push(to ?? null);
      if (to === undefined) continue;
      lastTargets[from] = to;
      if (settings.record) routes.push([from, to]);
      apply(boards[to] as Simulation, { type: 'garbage', rows });
    }
  }
}

/**
 * A first piece can lock as it enters, and so send garbage before anyone can listen. This delivers
 * it, and returns the entries that it made in each board's log.
 */
export function deliverOpeningGarbage(sim: MatchSimulation): PerPlayer<readonly LogEntry[]> {
  const { boards, untoldTargets } = sim;
  for (const board of boards) board.entries = [];
  deliverGarbage(sim);
  const entries = mapPlayers(boards, (board) => board.entries ?? []);
  for (const board of boards) board.entries = null;
  for (const targets of untoldTargets) targets.length = 0;
  return entries;
}

/**
 * Call this after anything that may have ended a game. Returns whether the match is over at once,
 * as it is when no game runs or when a resignation leaves one player.
 */
export function noteEndings(sim: MatchSimulation): boolean {
  const { boards, standings: before, time } = sim;
  const ended = boards.filter((board, side) => board.outcome && !before[side]?.outcome);
  if (!ended.length) return false;
  const hasResigned = ended.some(({ outcome }) => outcome === 'ended');
  // Once the other games have settled the result, it is no longer this player's to give away.
  if (hasResigned && isDecided(before)) return true;
  sim.standings = mapPlayers(boards, (board, side) =>
    ended.includes(board)
      ? { outcome: board.outcome, score: board.score, endedAt: time }
      : (before[side] as Standing),
  );
  return boards.every(({ outcome }) => outcome) || (hasResigned && isDecided(sim.standings));
}

/** Whole milliseconds until a board can change, or a place or the result is settled. */
export function timeUntilMatchDue({ boards, standings, time }: MatchSimulation): number {
  const isSettling = standings.some((game) => isOut(game) && game.endedAt === time);
  return isSettling || isDecided(standings) ? 1 : Math.min(...boards.map(timeUntilDue));
}

/**
 * Plays whole milliseconds on all boards. Returns `false` if the match has come to its end.
 * No board gets ahead of a lock on another, so garbage arrives when it is sent.
 */
export function runBoards(sim: MatchSimulation, ms: number): boolean {
  const end = sim.time + ms;
  deliverGarbage(sim);
  while (sim.time < end) {
    if (isDecided(sim.standings)) return false;
    const step = Math.min(end - sim.time, timeUntilMatchDue(sim));
    sim.time += step;
    // All boards play the step even if a rule set throws, so that they end at one time.
    const running = sim.boards.filter(({ outcome }) => !outcome);
    callEach(running, (board) => runClock(board, step));
    deliverGarbage(sim);
    if (noteEndings(sim)) return false;
  }
  return true;
}
