import type { NextRequest } from 'next/server';
import { enter } from '@/lib/contest';
import { store } from '@/lib/database';
import { answerRefusal, readJson } from '@/lib/requests';
import { currentPlayer } from '@/lib/session';

export async function GET(request: NextRequest): Promise<Response> {
  const today = new Date(Date.now()).toISOString().slice(0, 10);
  const day = request.nextUrl.searchParams.get('day') ?? today;
  return Response.json(await store.topTen(day, await currentPlayer()));
}

export async function POST(request: Request): Promise<Response> {
  try {
    await enter(store, await currentPlayer(), await readJson(request), Date.now());
    return new Response(null, { status: 204 });
  } catch (error) {
    return answerRefusal(error);
  }
}
