// What passes between `createWorkerBot` and its worker. Both come from one release.
import type { GameState } from '../../game/state';
import type { RuleOptions } from '../../rules/rule-set';
import type { BotSettings } from '../options';
import type { Plan } from '../plan';

/** As much of a Web Worker as a bot needs. */
export interface WorkerLike {
  postMessage(message: unknown): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(type: 'error', listener: (event: { readonly message?: string }) => void): void;
  terminate(): void;
}

export interface Request {
  readonly id: number;
  readonly settings: BotSettings;
  /** Functions cannot be sent, so the worker builds the rules again and compares the `print`. */
  readonly rules: { readonly id: string; readonly options: RuleOptions; readonly print: string };
  readonly state: GameState;
  readonly pieces: number;
}

export interface Reply {
  readonly id: number;
  /** `null` if the worker does not have the rules. */
  readonly plan: Plan | null;
}
