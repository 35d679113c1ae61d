// What a tab remembers of its seat, so that a reload can return to it.

/** The part of `sessionStorage` that a connection uses. */
export type SeatStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface KeptSeat {
  /** Colyseus's reconnection token: the room's code, a colon and a secret. */
  get(): string | null;
  set(token: string | null): void;
}

/** Where storage is blocked or missing, the seat is remembered until the page goes. */
export function keepSeat(server: string, storage?: SeatStorage): KeptSeat {
  const key = `minofall-seat:${server}`;
  let remembered: string | null = null;
  return {
    get() {
      try {
        return remembered ?? (storage ?? sessionStorage).getItem(key);
      } catch {
        return null;
      }
    },
    set(token) {
      remembered = token;
      try {
        if (token) (storage ?? sessionStorage).setItem(key, token);
        else (storage ?? sessionStorage).removeItem(key);
      } catch {
        // Play goes on, but a reload cannot return.
      }
    },
  };
}
