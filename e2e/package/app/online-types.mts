import { zenRules } from '@minofall/engine/variants';
import { startServer } from '@minofall/server';

await startServer({ games: { zen: { rules: zenRules(), limit: { time: 120_000 } } } });
// @ts-expect-error The types are real ones, not `any`.
await startServer({ games: { zen: { rules: 7 } } });
