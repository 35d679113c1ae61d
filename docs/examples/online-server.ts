import { retroRules } from '@minofall/engine/variants';
import type { ServerOptions } from '@minofall/server';

export default {
  games: { retro: { title: 'Retro', rules: retroRules() } },
} satisfies ServerOptions;
