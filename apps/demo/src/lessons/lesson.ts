import { type Action, classicRules, type RuleSet } from '@minofall/engine';
import type { Puzzle } from '../puzzles/puzzle';
import type { Step } from '../puzzles/solution';

export interface Lesson {
  /** Part of its link and of stored progress, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly puzzle: Puzzle;
  readonly rules: RuleSet;
  readonly solution: readonly Step[];
}

/** The classic game in a small well, which leaves a phone room for the lesson's text. */
export const SMALL_CLASSIC = classicRules({ pieces: 'hard', width: 8, height: 10 });

export function step(words: string, ...actions: (Action | Action[])[]): Step {
  return { words, actions: actions.flat() };
}

export function times(count: number, action: Action): Action[] {
  return Array.from({ length: count }, () => action);
}
