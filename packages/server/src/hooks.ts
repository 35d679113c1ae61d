// Calls the host's hooks, so that none can stop or stall the server.
import type { IncomingHttpHeaders } from 'node:http';
import { isRecord, reject } from '@minofall/engine/internal';
import type { MatchOptions, RefereeResult } from '@minofall/engine/match';
import type { Limits } from './limits';
import { type Log, messageOf } from './log';
import { cleanName } from './names';
import { refuse } from './refusal';
import { within } from './within';

/** Someone who asks to come in. A returning player is not asked about again. */
export interface AdmitRequest {
  /** The name that they would like, as plain text. It may be empty. */
  readonly name: string;
  /** The `token` of their `<TetrisOnline>`. */
  readonly token: string | undefined;
  /** The headers of their HTTP request, cookies included. */
  readonly headers: IncomingHttpHeaders;
  /** Their network address. */
  readonly address: string;
  readonly isSpectator: boolean;
}

/** Who someone is, as the host says. */
export interface Identity {
  /** What the others in the room read. */
  readonly name: string;
  /** The host's own id for them. It goes to `onResult`, and to no client. */
  readonly id?: string | undefined;
}

/** A round as the referee found it. Its lists are by side. */
export interface ServerResult extends RefereeResult {
  /** The room's code. */
  readonly room: string;
  /** The game's name in `games`. */
  readonly gameName: string;
  readonly players: readonly Identity[];
  /** Pass it to `verifyMatch` as `expect`. */
  readonly expect: MatchOptions & { readonly seed: number | string; readonly players: number };
}

/** The hooks, and what calling them takes. */
export interface Hooks {
  admit(request: AdmitRequest): Identity | false | null | PromiseLike<Identity | false | null>;
  onResult(result: ServerResult): unknown;
  readonly limits: Limits;
  readonly log: Log;
}

async function askHost({ admit, limits }: Hooks, request: AdmitRequest): Promise<Identity | null> {
  const answer = await within(limits.hookMs, admit(request));
  if (!answer) return null;
  const { name, id } = answer;
  if (
    !isRecord(answer) ||
    typeof name !== 'string' ||
    (id !== undefined && typeof id !== 'string')
  ) {
    reject('its answer', typeof answer, 'false, or { name, id? } with strings');
  }
  return { name: cleanName(name, limits.nameLength), ...(id !== undefined && { id }) };
}

export async function identify(hooks: Hooks, request: AdmitRequest): Promise<Identity> {
  const identity = await askHost(hooks, request).catch((error) => {
    // An error about a token often quotes it.
    const { token } = request;
    const message = messageOf(error);
    hooks.log(`admit failed: ${token ? message.replaceAll(token, '[token]') : message}`);
  });
  return identity ?? refuse('notAdmitted', 'The server did not let you in.');
}

/** It never rejects. */
export async function reportResult(hooks: Hooks, result: ServerResult): Promise<void> {
  const { room, gameName, players, places } = result;
  const standings = players.map(({ name }, side) => `${places[side]}. ${JSON.stringify(name)}`);
  hooks.log(`room ${room}: a round of ${gameName} ended: ${standings.sort().join(', ')}`);
  try {
    await within(hooks.limits.hookMs, hooks.onResult(result));
  } catch (error) {
    hooks.log(`room ${room}: onResult failed: ${messageOf(error)}`);
  }
}
