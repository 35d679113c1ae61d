import { classicRules, modernRules } from '@minofall/engine';
import type { ServerOptions } from '@minofall/server';

export default {
  origins: ['https://example.com'],
  games: {
    modern: { rules: modernRules() },
    five: { title: 'Five cells', rules: classicRules({ pieces: 'hard' }) },
    race: { title: 'First to 40 lines', rules: modernRules(), goal: { lines: 40 } },
  },
  limits: { spectators: 10 },
} satisfies ServerOptions;
