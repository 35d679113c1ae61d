// Reads what a client posts. Nothing in it is trusted.
import type { IncomingMessage } from 'node:http';
import { isRecord, PROTOCOL } from '@minofall/engine/internal';
import type { Games } from './games';
import type { Entry } from './matchmaking';
import { refuse, UNKNOWN_GAME } from './refusal';

export type Body = Record<string, unknown>;

export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Body> {
  const chunks: Buffer[] = [];
  let size = 0;
  let body: unknown;
  try {
    // The request is left open, so that a refusal can still be sent.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
    body = JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    // It is refused below.
  }
  if (size > maxBytes) refuse('overLimit', `The request has more than ${maxBytes} bytes.`);
  if (!isRecord(body)) refuse('invalid', 'The request is not a JSON object.');
  if (body.protocol !== PROTOCOL) {
    refuse(
      'version',
      `The server speaks version ${PROTOCOL} of the protocol, and the page another.`,
    );
  }
  return body;
}

export function optionalText(body: Body, field: string): string | undefined {
  const value = body[field] ?? undefined;
  if (value === undefined || typeof value === 'string') return value;
  return refuse('invalid', `"${field}" must be a string.`);
}

export function requiredText(body: Body, field: string): string {
  return optionalText(body, field) ?? refuse('invalid', `"${field}" is missing.`);
}

export function readEntry(body: Body, games: Games): Entry {
  const { kind } = body;
  if (kind === 'join') return { kind, code: requiredText(body, 'code') };
  if (kind === 'watch') return { kind, code: optionalText(body, 'code') };
  if (kind !== 'quick' && kind !== 'make') refuse('invalid', 'Unknown kind of entry.');
  const [first = ''] = games.keys();
  const game = optionalText(body, 'game') ?? first;
  return games.has(game) ? { kind, game } : refuse('unknownGame', UNKNOWN_GAME);
}
