import { cleanName } from '@/lib/clean-name';
import { Refusal } from '@/lib/contest';
import { store } from '@/lib/database';
import { answerRefusal, readJson } from '@/lib/requests';
import { startSession } from '@/lib/session';

/** Names this player, and answers with the name as it was kept. */
export async function PUT(request: Request): Promise<Response> {
  try {
    const typed = await readJson(request);
    if (typeof typed !== 'string') throw new Refusal('A name must be text.');
    const name = cleanName(typed);
    await store.rename(await startSession(), name);
    return Response.json(name);
  } catch (error) {
    return answerRefusal(error);
  }
}
