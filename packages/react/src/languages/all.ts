// The list of every set of strings. A set that another includes need not be named again.
import { bossStrings } from '../features/boss/strings';
import { botStrings } from '../features/bot/strings';
import { settingsStrings } from '../features/settings/strings';
import { speechStrings } from '../features/speech/strings';
import { screenStrings } from '../parts/screens/strings';
import { replayStrings } from '../presets/replay/strings';
import type { TetrisVersusLabels } from '../presets/versus/strings';
import { defineStrings, inGroup, joinStrings, type LabelsOf } from './translate';

/** Its `versus` is empty, so that only an app with several boards downloads those strings. */
export const allStrings = /* @__PURE__ */ joinStrings(
  screenStrings,
  speechStrings,
  botStrings,
  bossStrings,
  settingsStrings,
  replayStrings,
  /* @__PURE__ */ inGroup('versus', /* @__PURE__ */ defineStrings({})),
);

/** Every string that a game shows or speaks. */
export interface TetrisLabels extends Readonly<Omit<LabelsOf<typeof allStrings>, 'versus'>> {
  /** Replaces any of the strings that only a match needs. */
  readonly versus?: Partial<TetrisVersusLabels>;
}
