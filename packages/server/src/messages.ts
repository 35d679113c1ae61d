// Reads what a client sends on its socket. Nothing in it is trusted.
import { Protocol } from '@colyseus/core';
import { type ClientMessages, isRecord, MAX_WINS } from '@minofall/engine/internal';
import type { Games } from './games';
import { refuse, UNKNOWN_GAME } from './refusal';

/** A type of up to 31 bytes comes after one byte, which is this plus its length. */
const SHORT_STRING = 0xa0;

/** Of a `report` only the `round` has been checked. The referee checks the rest. */
export type ClientMessage = {
  [Type in keyof ClientMessages]: { readonly type: Type; readonly body: ClientMessages[Type] };
}[keyof ClientMessages];

/**
 * A body is JSON, in Colyseus's frame for raw bytes. Colyseus's MessagePack decoder makes each list
 * as long as it claims to be, so a few kilobytes could take all of the process's memory.
 */
function decode(bytes: Buffer): readonly [type: string, body: unknown] {
  const [kind, head = 0] = bytes;
  const bodyAt = 2 + head - SHORT_STRING;
  try {
    if (kind === Protocol.ROOM_DATA_BYTES && head >= SHORT_STRING) {
      return [bytes.toString('utf8', 2, bodyAt), JSON.parse(bytes.toString('utf8', bodyAt))];
    }
  } catch {
    // It is refused below.
  }
  return refuse('invalid', 'A message could not be read.');
}

function checkSetup(body: unknown, games: Games): void {
  if (!isRecord(body)) refuse('invalid', '"setup" must be an object.');
  const { game, winsNeeded: wins = 1 } = body;
  if (game !== undefined && !games.has(game as string)) refuse('unknownGame', UNKNOWN_GAME);
  if (typeof wins !== 'number' || !Number.isInteger(wins) || wins < 1 || wins > MAX_WINS) {
    refuse('invalid', `"winsNeeded" must be a whole number from 1 to ${MAX_WINS}.`);
  }
}

/** Throws a `Refusal` for what no honest client sends. */
export function readMessage(bytes: Buffer, games: Games): ClientMessage {
  const [type, body] = decode(bytes);
  switch (type) {
    case 'report':
      if (!isRecord(body) || !Number.isInteger(body.round))
        refuse('invalid', 'A report is damaged.');
      break;
    case 'ready':
      if (typeof body !== 'boolean') refuse('invalid', '"ready" must be true or false.');
      break;
    case 'remove':
      if (typeof body !== 'string') refuse('invalid', '"remove" must be the id of a player.');
      break;
    case 'setup':
      checkSetup(body, games);
      break;
    default:
      refuse('invalid', 'Unknown type of message.');
  }
  return { type, body } as ClientMessage;
}
