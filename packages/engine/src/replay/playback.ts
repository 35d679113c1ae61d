import { ACTIONS, perform } from '../game/actions';
import { runClock } from '../game/clock';
import { INPUT_CODES, PRESS, RELEASE } from '../game/constants';
import { startGame } from '../game/flow';
import { pressKey, releaseKey } from '../game/inputs';
import { finishGame } from '../game/lock';
import type { GameSettings } from '../game/settings';
import { createSimulation, type Simulation } from '../game/simulation';
import { stateOf } from '../game/snapshot';
import type { Action } from '../rules/rule-set';
import { refuse } from './errors';
import { positionPrint } from './fingerprints';
import { timeOf } from './recording';
import type { Progress } from './summary';
import { createWorkMeter } from './work';

/** A replay as it was read, not yet known to be true. */
export interface Script {
  readonly settings: GameSettings;
  readonly inputs: readonly number[];
  readonly end: Progress;
  readonly position: unknown;
}

/** A game part of the way through a script. */
export interface Playback {
  readonly sim: Simulation;
  /** How many inputs have been played. */
  played: number;
}

function refuseMismatch(): never {
  refuse(
    'mismatch',
    'The inputs do not lead to the recorded result: it was forged, or played under other rules.',
  );
}

function playAction(sim: Simulation, action: Action): void {
  const before = stateOf(sim);
  perform(sim, action);
  // Only actions that had an effect are recorded.
  if (sim.state === before) refuseMismatch();
}

function playInput(sim: Simulation, code: number): void {
  if (code >= RELEASE) releaseKey(sim, ACTIONS[code - RELEASE] as Action);
  else if (code >= PRESS) pressKey(sim, ACTIONS[code - PRESS] as Action);
  else playAction(sim, ACTIONS[code] as Action);
}

/** Plays the next input if it is due, or else time, up to `until`. Tells whether there was any. */
function step(playback: Playback, { inputs }: Script, until: number): boolean {
  const { sim } = playback;
  if (sim.status !== 'playing') return false;
  const input = inputs[playback.played];
  const inputTime = input === undefined ? Infinity : timeOf(input);
  if (inputTime === sim.time) {
    playInput(sim, (input as number) % INPUT_CODES);
    playback.played++;
    return true;
  }
  const ms = Math.min(until, inputTime) - sim.time;
  if (ms > 0) runClock(sim, ms);
  return ms > 0;
}

function isAtEnd(sim: Simulation, { end, position }: Script): boolean {
  const names = Object.keys(end) as (keyof Progress)[];
  return names.every((name) => sim[name] === end[name]) && positionPrint(sim) === position;
}

/** Plays what follows the last millisecond, which no input shows. */
function conclude(sim: Simulation, script: Script): void {
  const { status } = script.end;
  if (sim.status !== 'playing' || status === 'playing') return;
  if (status === 'paused') {
    sim.status = status;
    sim.state = null;
  } else if (isAtEnd({ ...sim, status, piece: null }, script)) {
    finishGame(sim, 'ended');
  } else {
    // A lock or fall that waited for time to pass, and ended the game before any did.
    runClock(sim, 1);
  }
}

/** Plays a script that `playThrough` has passed, up to and including the inputs at `time`. */
export function playUntil(playback: Playback, script: Script, time: number): void {
  while (step(playback, script, time));
  if (time === script.end.time) conclude(playback.sim, script);
}

/** Plays a whole script within the limits, and refuses it unless it ends as it says. */
export function playThrough(
  script: Script,
  onStep?: (playback: Playback, work: number) => void,
): void {
  const sim = createSimulation(script.settings);
  startGame(sim);
  const playback = { sim, played: 0 };
  const meter = createWorkMeter(sim);
  do {
    const work = meter.charge(playback.played);
    onStep?.(playback, work);
  } while (step(playback, script, Math.min(script.end.time, sim.time + meter.safeSpan())));
  conclude(sim, script);
  if (playback.played < script.inputs.length || !isAtEnd(sim, script)) refuseMismatch();
}
