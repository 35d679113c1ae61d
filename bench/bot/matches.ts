import { advanceTogether, modernRules } from '@minofall/engine';
import { createBot, createPilot, type Pilot } from '@minofall/engine/bot';
import { createMatch, type Match, type Side } from '@minofall/engine/match';
import type { Row } from '../shared/report.ts';
import { shareInterval } from '../shared/statistics.ts';

const MATCHES = 100;
const PIECES_PER_SECOND = 2;
export const CAP_MS = 5 * 60_000;

/** The match needs a time limit of `CAP_MS` at most. */
export function playOut(match: Match<Side>, first: Pilot, second: Pilot): Side | null {
  advanceTogether(match, [first, second], CAP_MS);
  return match.getState().winner;
}

/** The attack style against the survive style, both normal. They change sides for each match. */
export function playMatches(): Row {
  const [attack, survive] = [createBot({ style: 'attack' }), createBot()];
  let [won, lost] = [0, 0];
  for (let index = 1; index <= MATCHES; index++) {
    const attacker = index % 2;
    const match = createMatch({
      rules: modernRules(),
      seed: `matches/${index}`,
      limit: { time: CAP_MS },
    });
    const pilotOf = (side: Side): Pilot =>
      createPilot(match.games[side], {
        bot: side === attacker ? attack : survive,
        piecesPerSecond: PIECES_PER_SECOND,
      });
    const winner = playOut(match, pilotOf(0), pilotOf(1));
    if (winner === attacker) won++;
    else if (winner !== null) lost++;
  }
  return {
    Result: `${won} won`,
    '95% interval': shareInterval(won, MATCHES)
      .map((share) => `${Math.round(100 * share)}%`)
      .join(' to '),
    Lost: `${lost} of ${MATCHES}`,
  };
}
