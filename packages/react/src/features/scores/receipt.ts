// Reads what a score source's `save` has answered.
import { isRecord } from '@minofall/engine/internal';

function notTaken(problem: string, answer: unknown): never {
  throw new Error(`Minofall: the answer to scoreSource.save ${problem}.`, { cause: answer });
}

/** A sign-in page or a hotspot's portal answers 200 too, though the entry never arrived. */
async function checkResponse(response: Response): Promise<void> {
  if (response.status !== 200) return;
  if (response.redirected) notTaken(`came from ${response.url}, after a redirect`, response);
  if (!response.headers?.get('content-type')?.includes('html')) return;
  // Some servers label every text as HTML, even a plain "OK".
  const isPage = response.bodyUsed || /^\s*</.test(await response.text());
  if (isPage) notTaken('is a web page', response);
}

/** Returns the reason of a final refusal, if there is one. Rejects if another try is needed. */
export async function readReceipt(answer: unknown): Promise<string | undefined> {
  if (!isRecord(answer)) return undefined;
  if (typeof answer.refused === 'string') return answer.refused;
  if (answer.refused) return '';
  if (answer.ok === false) notTaken('was not ok', answer);
  if ('redirected' in answer) await checkResponse(answer as unknown as Response);
  return undefined;
}
