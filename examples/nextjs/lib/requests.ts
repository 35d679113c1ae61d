import { Refusal } from './contest';

/** Enough for 60 key presses and releases in each second of the game. */
const MAX_BYTES = 32_000;

/** Stops at the limit, where `request.json()` would read any amount. */
export async function readJson(request: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of request.body ?? []) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Refusal('This request is too large.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new Refusal('This request is not JSON.');
  }
}

/** A refusal is final. Any other error becomes a 500, after which the browser tries again. */
export function answerRefusal(error: unknown): Response {
  if (error instanceof Refusal) return new Response(error.message, { status: 422 });
  throw error;
}
