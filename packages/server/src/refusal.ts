import type { RoomError, RoomErrorCode } from '@minofall/engine/internal';

/** Thrown to turn one client away. The client is told its message. */
export class Refusal extends Error implements RoomError {
  readonly code: RoomErrorCode;

  constructor(code: RoomErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function refuse(code: RoomErrorCode, message: string): never {
  throw new Refusal(code, message);
}

export const SHUTTING_DOWN = 'The server is shutting down.';
export const UNKNOWN_GAME = 'The server does not offer that game.';
