import type { NextRequest } from 'next/server';
import { checkEntry } from '@/lib/check-entry';
import { readText } from '@/lib/read-text';
import { addScore, topTenOf } from '@/lib/score-store';

/** Enough for 60 key presses and releases in each second of the game. */
const MOST_BYTES = 32_000;

function refuse(status: number, reason: string): Response {
  return Response.json({ refused: reason }, { status });
}

export async function GET(request: NextRequest): Promise<Response> {
  return Response.json(await topTenOf(request.nextUrl.searchParams.get('day') ?? ''));
}

export async function POST(request: NextRequest): Promise<Response> {
  const text = await readText(request, MOST_BYTES);
  if (text === null) return refuse(413, 'That entry is too large.');

  let entry: unknown;
  try {
    entry = JSON.parse(text);
  } catch {
    return refuse(400, 'That entry is not JSON.');
  }

  const verdict = checkEntry(entry, Date.now());
  if ('refused' in verdict) return refuse(422, verdict.refused);
  await addScore(verdict.day, verdict.row);
  return new Response(null, { status: 204 });
}
