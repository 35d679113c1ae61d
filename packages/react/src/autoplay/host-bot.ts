import { type Bot, createBot, type Plan } from '@minofall/engine/bot';
import { oneOf, reject } from '../runtime/checks';
import { COMMANDS, isAction } from '../runtime/commands';
import type { Preferences } from '../runtime/preferences';

const anAction = oneOf(COMMANDS.filter(isAction));

function checkPlan(plan: Plan): Plan {
  const isPlan = Array.isArray(plan?.actions) && Array.isArray(plan.cells);
  if (!isPlan) reject('the result of bot.plan', plan, '{ actions, cells }, at once');
  for (const action of plan.actions) anAction('each action of bot.plan', action);
  return plan;
}

/** Plans as the `bot` prop says at that moment, so that a new inline value restarts nothing. */
export function followBotProp(preferences: Preferences): Bot {
  const builtIn = new Map<string, Bot>();

  function current(): Bot {
    const { bot } = preferences.newestProps();
    const given = typeof bot === 'object' ? bot : {};
    if ('plan' in given) return given;
    const key = JSON.stringify(given);
    const made = builtIn.get(key) ?? createBot(given);
    builtIn.set(key, made);
    return made;
  }

  return {
    plan(game) {
      try {
        return checkPlan(current().plan(game));
      } catch (error) {
        // The player gets the game, or the same error would come in every frame.
        preferences.choose({ mode: 'manual' });
        throw error;
      }
    },
  };
}
