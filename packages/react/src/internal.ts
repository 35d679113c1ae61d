'use client';

// What Minofall's own packages share. It is not for apps: any release may change or remove it.
export { boss } from './features/boss';
export { gamepad } from './features/gamepad';
export { keyboard } from './features/keyboard';
export { settings } from './features/settings';
export { createSound } from './features/sound';
export { createSpeech } from './features/speech';
export { touch } from './features/touch';
export { ThumbControls } from './features/touch/TetrisTouchControls';
export {
  defineStrings,
  inGroup,
  type LabelsOf,
  translate,
  type Wording,
} from './languages/translate';
export { IconButton } from './parts/buttons';
export { Root } from './parts/root/Root';
export { StyleSheet } from './parts/StyleSheet';
export { useLabels, useRuntime, useStore, useView } from './parts/scope';
export { SettingsAndHelp } from './parts/screens/built-in/SettingsAndHelp';
export { fieldProps } from './parts/screens/field-props';
export { checkEveryLabel, checkGroupOfLabels } from './presets/preset';
export type { TetrisOptions } from './presets/TetrisRoot';
export { Boards } from './presets/versus/Boards';
export { Comparison, useFigures } from './presets/versus/Comparison';
export { type Contest, createRewording, createTunePicker } from './presets/versus/cues';
export { BOT_LEVELS, type BotLevel } from './presets/versus/levels';
export { createBotOpponent } from './presets/versus/opponents';
export { type Places, type RoundResult, type Sides, SOLO_PROPS } from './presets/versus/options';
export { countTo, MOST_WINS } from './presets/versus/props';
export { judgeMatch, playsOnWithout } from './presets/versus/round';
export { versusStrings } from './presets/versus/strings';
export { Tally, Wins } from './presets/versus/Wins';
export { nameReason, nameWinner, useVersusLabels } from './presets/versus/wording';
export { aCallback, aFunction, aString, checkEach, mustBe, orNull } from './runtime/checks';
export { type Cleanup, combine, focusQuietly, hasFocus, listen, windowOf } from './runtime/dom';
export type { AnyFeature, Connect } from './runtime/feature';
export { focusScreen, keepFocusOnScreen } from './runtime/focus/screen-focus';
export { isTimed } from './runtime/goals';
export { bindingContextOf, bindKeys } from './runtime/input/keymap';
export { asksForFeature } from './runtime/props';
export type { Round } from './runtime/round';
export { isRuleSet, RULES_IDS, toRuleSet } from './runtime/rules';
export type { Runtime } from './runtime/runtime';

export { handlingFor } from './runtime/settings-in-force';
export type { RuntimeEvent } from './runtime/state';
export { createStore, onChange, type ReadonlyStore, type Store } from './runtime/store';
