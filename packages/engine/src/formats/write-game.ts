// Writes what every save and replay has, and whole replays. Apps load this before any reader, so
// it imports none.
import { MAX_GAME_MS } from '../game/constants';
import { createLog, type InputLog } from '../game/input-log';
import type { GameSettings } from '../game/settings';
import type { Simulation } from '../game/simulation';
import { positionFingerprint } from './fingerprints';
import { type Parts, sealIfReadable } from './seal';
import { writeRecording } from './write-recording';

/** How far a game has come. */
export type Totals = Readonly<Pick<Simulation, 'time' | 'status' | 'score' | 'lines' | 'level'>>;

/** What a missing field means, whatever the defaults of `createGame` become. */
export const USUAL_SETTINGS: Readonly<Record<string, unknown>> = {
  board: [],
  queue: [],
  pace: 1,
  repeat: { delay: 167, rate: 33 },
  gravity: true,
};

/** The settings that a text has to spell out, besides the rules and the seed. */
function unusualSettings({ rules, seed, record, ...others }: GameSettings): object {
  const unusual = Object.entries(others).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(USUAL_SETTINGS[name]),
  );
  return Object.fromEntries(unusual);
}

/** Which game it is, as `readSettings` takes it. */
export function writeSettings(settings: GameSettings): Record<string, unknown> {
  const { rules, seed } = settings;
  return { rules: rules.id, options: rules.options, seed, ...unusualSettings(settings) };
}

export function totalsOf({ time, status, score, lines, level }: Simulation): Totals {
  return { time, status, score, lines, level };
}

/** The game with the `fields` of its kind of text, and the inputs in `tail` after its own. */
export function partsOf(sim: Simulation, fields: object, tail: InputLog = createLog()): Parts {
  const { settings, assists, outcome } = sim;
  const recording = writeRecording(sim.log, tail);
  const data = {
    ...writeSettings(settings),
    ...totalsOf(sim),
    ...(assists.length > 0 && { assists }),
    ...fields,
    outcome,
    codes: recording.codes,
  };
  return { data, recording };
}

export function replayPartsOf(sim: Simulation): Parts {
  return partsOf(sim, { position: positionFingerprint(sim) });
}

/** `undefined` if the game is too long or too large for the readers. */
export function writeReplay(sim: Simulation): string | undefined {
  return sim.time > MAX_GAME_MS ? undefined : sealIfReadable('replay', replayPartsOf(sim));
}
