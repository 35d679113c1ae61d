import { giveSeed } from '@/lib/contest';
import { store } from '@/lib/database';
import { startSession } from '@/lib/session';

export async function POST(): Promise<Response> {
  return Response.json(await giveSeed(store, await startSession(), Date.now()));
}
