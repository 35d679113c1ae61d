// The browser and the server both use this file, so they cannot disagree about the game.
import { modernRules } from '@minofall/engine';

/** Most points in two minutes. */
export const CHALLENGE = { rules: modernRules(), limit: { time: 120_000 } };

/** The time for the countdown, pauses and sending. A cheat can spend it on a slower clock. */
export const ALLOWANCE_SECONDS = 90;

export const TERMS = `A game counts if pauses and sending take ${ALLOWANCE_SECONDS} seconds at most.`;
