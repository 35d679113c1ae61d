'use client';

// What Minofall's own packages share. It is not for apps: any release may change or remove it.
export type { AttractProps } from './features/attract';
export { boss } from './features/boss';
export type { BossProps } from './features/boss/options';
export type { BotProps } from './features/bot/options';
export type { CoachProps } from './features/coach/options';
export { effects } from './features/effects';
export type { EffectsProps } from './features/effects/options';
export { gamepad } from './features/gamepad';
export type { KeyboardProps } from './features/keyboard';
export { keyboard } from './features/keyboard';
export type { SavesProps } from './features/saves/options';
export type { ScoresProps } from './features/scores/options';
export { settings } from './features/settings';
export type { SettingsProps } from './features/settings/options';
export { createSound } from './features/sound';
export type { SoundProps } from './features/sound/options';
export { createSpeech } from './features/speech';
export { touch } from './features/touch';
export { ThumbControls } from './features/touch/TetrisTouchControls';
export { translate, type Wording } from './languages/translate';
export { IconButton } from './parts/buttons';
export { StyleSheet } from './parts/StyleSheet';
export { useLabels, useRuntime, useScene, useStore, useView } from './parts/scope';
export { ReviewButton } from './parts/screens/built-in/ReviewButton';
export { SettingsAndHelp } from './parts/screens/built-in/SettingsAndHelp';
export { fieldProps } from './parts/screens/field-props';
export { RootStyles } from './parts/styles/RootStyles';
export { type OnlineLabels, onlineStrings } from './presets/online/strings';
export { checkEveryLabel, withFeatures } from './presets/preset';
export type { ReplayOptions } from './presets/replay/TetrisReplay';
export { createMatchCoach } from './presets/review/features';
export { RootWithRetry } from './presets/review/RootWithRetry';
export { SideReviewLoader } from './presets/review/SideReviewLoader';
export type { TetrisOptions } from './presets/TetrisRoot';
export { Boards } from './presets/versus/Boards';
export { Comparison, useFigures } from './presets/versus/Comparison';
export { type Contest, createRewording, createTunePicker } from './presets/versus/cues';
export { BOT_LEVELS, type BotLevel } from './presets/versus/levels';
export { createBotOpponent } from './presets/versus/opponents';
export type { VersusOptions } from './presets/versus/options';
export { type Places, type RoundResult, type Sides, SOLO_PROPS } from './presets/versus/options';
export { countTo } from './presets/versus/props';
export { RoundTitle } from './presets/versus/RoundTitle';
export { judgeMatch, playsOnWithout } from './presets/versus/round';
export { versusStrings } from './presets/versus/strings';
export { Tally, Wins } from './presets/versus/Wins';
export { isolate, nameReason, useVersusLabels } from './presets/versus/wording';
export {
  aCallback,
  aFlag,
  aFunction,
  aString,
  checkEach,
  mustBe,
  oneOf,
  orNull,
} from './runtime/checks';
export {
  ancestorsOf,
  type Cleanup,
  combine,
  findAround,
  focusQuietly,
  hasFocus,
  listen,
  windowOf,
} from './runtime/dom';
export { type AnyFeature, type Connect, checkFeatures } from './runtime/feature';
export { focusScreen, keepFocusOnScreen } from './runtime/focus/screen-focus';
export { isTimed } from './runtime/goals';
export { bindingContextOf, bindKeys } from './runtime/input/keymap';
export { checkGroupOfLabels } from './runtime/look-checks';
export { nextGameOptions, settingsOf } from './runtime/next-game';
export { onDemand } from './runtime/on-demand';
export type { CoreOptions, TetrisLooks } from './runtime/options';
export { asksForFeature } from './runtime/props';
export type { Round } from './runtime/round';
export { isRuleSet, RULES_IDS, toRuleSet } from './runtime/rules';
export type { Runtime } from './runtime/runtime';
export { handlingFor } from './runtime/settings-in-force';
export type { RuntimeEvent } from './runtime/state';
export { createStore, onChange, type ReadonlyStore, type Store } from './runtime/store';
