// What autosave does next, from the props, what is stored and the game in the seat.

export interface PropFacts {
  /** The slot that `persistKey` and `storage` name, beside the one that was last used. */
  readonly slot: 'none' | 'same' | 'other';
  /** Whether there was a `persistKey` at the last decision. */
  readonly hadKey: boolean;
}

export interface StoredFacts {
  /** This tab's save. It is outdated once another tab has played on from it, or has ended it. */
  readonly ownSave: 'none' | 'current' | 'outdated';
  /** Whether other games are stored, and the code that reads them has arrived. */
  readonly canLoad: boolean;
}

export interface SeatFacts {
  readonly game: 'none' | 'host' | 'inPlay' | 'over';
  /** Whether this tab's save is of this game. */
  readonly isSaved: boolean;
  /** Whether it was started here, and is at its first piece or played for show. */
  readonly isExpendable: boolean;
  readonly isSuspended: boolean;
  readonly isStartWanted: boolean;
}

/** Whether to go on with the last slot, open the one that the props name, or use none. */
export function decideSlot({ slot, hadKey }: PropFacts, seat: SeatFacts): 'last' | 'new' | 'none' {
  // A game that ends while there is no key must not come back from its save and rank again.
  if (slot === 'none') return seat.isSaved && seat.game === 'over' ? 'last' : 'none';
  // A game that was begun while there was no key is a guest's, and the key gets its own back.
  return slot === 'same' && (hadKey || seat.isSaved) ? 'last' : 'new';
}

/** `release` and `drop` let go of this tab's save, and `drop` also takes it out of storage. */
export type Step = 'load' | 'write' | 'wait' | 'conflict' | 'release' | 'drop';

export function decide({ ownSave, canLoad }: StoredFacts, seat: SeatFacts): Step {
  // The host keeps a game of its own. The stored one comes back when the host's is gone.
  if (seat.game === 'host') return ownSave === 'none' ? 'write' : 'release';
  if (ownSave === 'outdated') {
    if (!seat.isSaved) return 'release';
    // Replacing a suspended game would take the boss screen away.
    return seat.game === 'inPlay' && seat.isSuspended ? 'wait' : 'conflict';
  }
  if (ownSave === 'current' && !(seat.isSaved && seat.game === 'inPlay')) return 'drop';
  // A game that is under way, or shows its result, is not taken from the player.
  const isFree =
    seat.game === 'none' || seat.isStartWanted || (seat.isExpendable && !seat.isSuspended);
  return canLoad && isFree ? 'load' : 'write';
}
