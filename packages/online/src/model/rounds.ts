// Makes a runtime play the rounds of the room that the player is in.
import { mapPlayers, type RoomRound, type RoomState } from '@minofall/engine/internal';
import { joinMatch, type RefereeMessage, type RemoteMatch } from '@minofall/engine/match';
import type { ReadError } from '@minofall/engine/replay';
import {
  type Cleanup,
  combine,
  focusQuietly,
  handlingFor,
  judgeMatch,
  playsOnWithout,
  type RoundResult,
  type Runtime,
  type Store,
} from '@minofall/react/internal';
import type { Connection } from '../connection/connection';
import type { RootOptions, TetrisOnlineError, TetrisOnlineResult } from '../options';
import { createLiveRound, type LiveRound } from './live-round';
import { bySeat, NO_SHOW, type Show } from './show';
import type { Visit } from './visit';

interface Followed {
  readonly id: number;
  readonly match: RemoteMatch;
  readonly live: LiveRound;
  /** False for a round that was over when this page came to it. */
  readonly wasInPlay: boolean;
}

function errorOf({ code, message }: ReadError): TetrisOnlineError {
  if (code === 'unknownRules') return { code, message };
  return { code: code === 'newerVersion' ? 'version' : 'invalid', message };
}

function resultOf(match: RemoteMatch, { sides, isFinal }: RoomRound): TetrisOnlineResult {
  return {
    ...judgeMatch(match.boards, match.getState()),
    wins: mapPlayers(match.boards, (_, side) => sides[side]?.wins ?? 0),
    names: mapPlayers(match.boards, (_, side) => sides[side]?.name ?? ''),
    side: match.side,
    isFinal,
    getReplay: async () => match.getReplay() as string,
  };
}

function resultBySeat(sides: Show['sides'], result: RoundResult): RoundResult {
  const { winner, places, wins, players } = result;
  return {
    ...result,
    winner: winner === null ? null : sides.indexOf(winner),
    places: bySeat(sides, places),
    wins: bySeat(sides, wins),
    players: bySeat(sides, players),
  };
}

/** After a reload nothing has focus, and the pieces would fall with no key to move them. */
function takeFreeFocus(root: HTMLElement | null): void {
  const page = root?.ownerDocument;
  // A frame without focus would take it from the page around it.
  const mayTake = page?.hasFocus() || window.parent === window;
  if (mayTake && page?.activeElement === page?.body) focusQuietly(root);
}

export function followRounds(
  runtime: Runtime<RootOptions>,
  connection: Connection,
  visit: Visit,
  show: Store<Show>,
): Cleanup {
  const { config } = runtime;
  let followed: Followed | undefined;

  function begin(welcome: RefereeMessage, room: RoomState, { id, sides }: RoomRound): void {
    endUncounted();
    const match = joinMatch(welcome, {
      rules: config.newestProps().ownRules,
      send: (report) => connection.send('report', { ...report, round: id }),
    });
    if (!match.ok) {
      visit.fail(errorOf(match.error));
      return;
    }
    const { game } = match;
    const wasInPlay = !match.getReplay();
    const side = sides.findIndex((player) => player.id === room.you);
    // A series that ended before the player came is nothing to them.
    if (!wasInPlay && side < 0 && room.phase === 'lobby') return;
    const live = createLiveRound(match, side < 0 ? null : side);
    const boards = bySeat(live.sides, match.boards);
    followed = { id, match, live, wasInPlay };
    match.onEvent(({ type }) => {
      if (type !== 'takeover') return;
      show.set({ takeovers: show.get().takeovers + 1 });
      runtime.events.emit({ type });
    });
    game?.setRepeat(handlingFor(game.settings.rules, config.get().settings.repeat));
    show.set({
      ...NO_SHOW,
      sides: live.sides,
      isForFirst: side >= 0,
      playsOnWithout: (seat) => !match.getReplay() && playsOnWithout(boards, seat),
    });
    update();
    const { isSuspended } = runtime.view.get();
    if (side >= 0) takeFreeFocus(runtime.root.current);
    runtime.play(live);
    // Only the player lifts the boss screen.
    if (isSuspended) runtime.suspend();
    if (game && wasInPlay) config.newestProps().onStart?.(game);
  }

  function update(): void {
    const { room } = visit.get();
    if (!followed || room?.round?.id !== followed.id) return;
    const { match, live } = followed;
    if (live.getState().status === 'over') return;
    const { round, winsNeeded } = room;
    const places = bySeat(live.sides, match.getState().places);
    // A new list at each message would render the boards six times a second.
    if (places.join() !== show.get().places.join()) show.set({ places });
    show.set({ round, winsNeeded });
    if (match.getReplay() && room.phase !== 'round') end(followed, round);
  }

  /** With no break after a round, the room moves on before it has told of the win. */
  function endUncounted(): void {
    const { round, winsNeeded, result } = show.get();
    if (!followed?.match.getReplay() || !round || result) return;
    const { winner } = followed.match.getState();
    const sides = round.sides.map((player, side) => ({
      ...player,
      wins: player.wins + Number(side === winner),
    }));
    end(followed, { ...round, sides, isFinal: sides.some(({ wins }) => wins === winsNeeded) });
  }

  function end({ match, live, wasInPlay }: Followed, round: RoomRound): void {
    const result = resultOf(match, round);
    show.set({ result: resultBySeat(live.sides, result) });
    live.finish();
    if (wasInPlay) config.newestProps().onRoundOver?.(result);
  }

  function receive({ live }: Followed, message: RefereeMessage): void {
    const answer = live.receive(message);
    if (answer.ok) update();
    else visit.fail(errorOf(answer.error));
  }

  function onMessage(message: RefereeMessage): void {
    const { room } = visit.get();
    const current = followed;
    // The runtime's clock then looks again at what is due.
    if (current && current.id === room?.round?.id) runtime.atOnce(() => receive(current, message));
    else if (room?.round && message.type === 'sync') begin(message, room, room.round);
  }

  function onVisitChange(): void {
    if (!visit.get().room) followed = undefined;
    update();
  }

  return combine(connection.onMatch(onMessage), visit.subscribe(onVisitChange));
}
