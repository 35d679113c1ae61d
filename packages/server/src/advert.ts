// A room's side of matchmaking: it keeps its listing true, and finds company for a lone player.
import { isDeepStrictEqual } from 'node:util';
import type { RoomCache } from '@colyseus/core';
import { type Listed, reserveQuick, type Seat } from './listing';
import type { Guest, Member } from './member';
import type { Series } from './series';

export class Advert {
  readonly #listing: RoomCache;
  readonly #series: Series;
  #listed: Listed | undefined;
  #isSearching = false;

  constructor(listing: RoomCache, series: Series) {
    this.#listing = listing;
    this.#series = series;
  }

  /** `expected` are the guests who have yet to connect. Unless `isForced`, only a change is written. */
  update(expected: readonly Guest[], isForced = false): void {
    const series = this.#series;
    const listed: Listed = {
      isOpen: !series.isPlaying && series.hasPlace(false, expected),
      isWatchable: series.isPlaying && series.hasPlace(true, expected),
      ready: series.ready.length + expected.filter(({ isSpectator }) => !isSpectator).length,
    };
    if (!isForced && isDeepStrictEqual(listed, this.#listed)) return;
    this.#listed = listed;
    void this.#listing.updateOne({ $set: listed });
  }

  /**
   * A seat for this room's lone player in a room where others wait. Two can wait apart: one stayed
   * for a rematch, and the other came during that round.
   */
  async findCompany(): Promise<{ readonly player: Member; readonly seat: Seat } | undefined> {
    const player = this.#lonePlayer;
    if (!player || this.#isSearching) return undefined;
    this.#isSearching = true;
    const own = this.#listing.roomId;
    const seat = await reserveQuick(
      { game: this.#series.game, isOpen: true },
      { identity: player.identity, isSpectator: false },
      // The order of the codes keeps two lone players from changing places.
      (code, { ready }) => (ready === 1 ? code < own : ready > 1 && code !== own),
    ).finally(() => {
      this.#isSearching = false;
    });
    return seat && this.#lonePlayer === player ? { player, seat } : undefined;
  }

  get #lonePlayer(): Member | undefined {
    const isWaiting = this.#listing.name === 'quick' && !this.#series.isPlaying;
    return isWaiting && this.#listed?.ready === 1 ? this.#series.ready[0] : undefined;
  }
}
