// What a page asks a server over HTTP.
import { isRecord, PROTOCOL, type RoomError } from '@minofall/engine/internal';

/** Longer than a server takes to admit a guest and find a room. */
const REQUEST_MS = 15_000;

export const UNREACHABLE: RoomError = {
  code: 'unreachable',
  message: "The server did not answer. It may be down, or may not allow this page's origin.",
};

export type Answer<T> = T | { readonly error: RoomError };

/** A GET, or with a `body` a POST. An answer without the field `expected` is not a Minofall server's. */
export async function ask<T extends object>(
  url: string,
  expected: keyof T & string,
  body?: object,
  timeoutMs = REQUEST_MS,
): Promise<Answer<T>> {
  try {
    const response = await fetch(url, {
      // As plain text, it needs no preflight request.
      ...(body && { method: 'POST', body: JSON.stringify({ ...body, protocol: PROTOCOL }) }),
      // The server's `admit` hook may go by a cookie.
      credentials: 'include',
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = await response.json();
    const isRefusal = isRecord(answer.error) && typeof answer.error.code === 'string';
    return isRefusal || (response.ok && answer[expected]) ? answer : { error: UNREACHABLE };
  } catch {
    return { error: UNREACHABLE };
  }
}
