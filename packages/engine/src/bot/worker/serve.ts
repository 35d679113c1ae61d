import { rulesFingerprint } from '../../formats/fingerprints';
import { builtInRules } from '../../formats/rule-lookup';
import { runAtOnce } from '../slices';
import { createThinker, type Thinker } from '../thinker';
import type { Reply, Request } from './messages';

function thinkerFor({ rules: { id, options, print }, settings }: Request): Thinker | undefined {
  const rules = builtInRules(id)?.withOptions(options);
  return rules && rulesFingerprint(rules) === print ? createThinker(rules, settings) : undefined;
}

/** Returns the function that answers requests. It keeps the thinker that it used last. */
export function createServer(): (request: Request) => Reply {
  let latest: { key: string; think: Thinker | undefined } | undefined;
  return (request) => {
    const key = JSON.stringify([request.rules, request.settings]);
    if (latest?.key !== key) latest = { key, think: thinkerFor(request) };
    const job = latest.think?.(request.state, request.pieces);
    return { id: request.id, plan: job ? runAtOnce(job) : null };
  };
}
