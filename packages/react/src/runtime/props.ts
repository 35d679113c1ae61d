// What each prop may be.
import { checkLanguage } from '../languages/checks';
import { checkLabelTypes } from '../languages/strict-checks';
import { BOT_STYLES } from './bot-style';
import {
  aBoolean,
  aFunction,
  aString,
  between,
  type Check,
  isRecord,
  mustBe,
  objectWith,
  oneOf,
  orNull,
  reject,
} from './checks';
import { checkClashes } from './clashing-props';
import type { TetrisBotOptions, TetrisOptions } from './options';
import { isRuleSet, RULES_IDS } from './rules';
import { checkSettingsGroups, SETTING_CHECKS } from './settings-checks';

/** `createGame` checks this one, when the next game is worked out. */
const byEngine: Check = () => {};

const aName = /* @__PURE__ */ mustBe(
  'a string that is not empty',
  (value) => typeof value === 'string' && !!value,
);

/** The name goes into a style sheet as it is. */
const aLayer = /* @__PURE__ */ mustBe(
  'the name of a cascade layer, such as "components"',
  (value) => typeof value === 'string' && /^[a-z_][\w-]*(\.[a-z_][\w-]*)*$/i.test(value),
);

/** The result of `memo`, `forwardRef` or `lazy` is an object, and so is an element. */
function isComponent(value: unknown): boolean {
  return typeof value === 'function' || (isRecord(value) && !!value.$$typeof && !value.props);
}

const aScreen = /* @__PURE__ */ mustBe(
  'an element, such as <MyScreen />, or null',
  // `render` and `compare` mark the results of `forwardRef` and `memo`. That of `lazy` has to pass,
  // since it looks the same as an element that a server component has yet to send.
  (value) =>
    typeof value !== 'function' && !(isRecord(value) && ('render' in value || 'compare' in value)),
);

function hasMethods(name: string, value: unknown, methods: readonly string[]): void {
  if (!isRecord(value)) reject(name, value, `an object with ${methods.join(' and ')}`);
  for (const method of methods) aFunction(`${name}.${method}`, value[method]);
}

function checkRules(name: string, rules: unknown): void {
  if (!rules || isRuleSet(rules)) return;
  const anId = oneOf(RULES_IDS);
  if (typeof rules === 'string') {
    anId(name, rules);
  } else {
    if (!isRecord(rules)) reject(name, rules, 'a rule set, such as classicRules(), or its name');
    anId(`${name}.id`, rules.id);
    objectWith({ id: anId, options: byEngine })(name, rules);
  }
}

function checkGame(name: string, game: unknown): void {
  if (game && !(isRecord(game) && game.getState)) reject(name, game, 'a game from createGame()');
}

/** The bot's code loads on demand, so its options are checked here. */
const BOT_OPTIONS: Record<keyof TetrisBotOptions, Check> = {
  style: /* @__PURE__ */ oneOf(BOT_STYLES),
  strength: /* @__PURE__ */ oneOf(['fast', 'normal', 'strongest']),
  mistakes: /* @__PURE__ */ between(0, 1),
  worker: aFunction,
};

function checkBot(name: string, bot: unknown): void {
  if (typeof bot === 'boolean') return;
  if (!isRecord(bot)) reject(name, bot, 'false, the options of createBot, or a bot');
  if ('plan' in bot) aFunction(`${name}.plan`, bot.plan);
  else objectWith(BOT_OPTIONS)(name, bot);
}

function checkScoreSource(name: string, source: unknown): void {
  hasMethods(name, source, ['load', 'save']);
  const { id, askName = true } = source as Record<string, unknown>;
  aName(`${name}.id`, id);
  aBoolean(`${name}.askName`, askName);
}

function createChecks(): Record<keyof TetrisOptions, Check> {
  const aFlag = orNull(aBoolean);
  const aCallback = orNull(aFunction);
  return {
    theme: oneOf(['system', 'light', 'dark', 'terminal', 'inherit']),
    language: checkLanguage,
    labels: orNull(checkLabelTypes),
    patterns: aFlag,
    renderCell: mustBe('a function or component, such as Logo', isComponent),
    layer: aLayer,
    nonce: orNull(aString),
    unstyled: aFlag,
    rules: checkRules,
    pieces: byEngine,
    speed: byEngine,
    risingSpeed: byEngine,
    seed: byEngine,
    board: byEngine,
    queue: byEngine,
    pace: byEngine,
    gravity: byEngine,
    repeat: byEngine,
    goal: byEngine,
    limit: byEngine,
    undo: byEngine,
    countdown: aFlag,
    game: checkGame,
    mode: oneOf(['manual', 'auto']),
    bot: checkBot,
    attract: aFlag,
    autoStart: aFlag,
    autoFocus: aFlag,
    paused: aFlag,
    hideWhenPaused: aFlag,
    menu: aFlag,
    screens: objectWith({ start: aScreen, pause: aScreen, result: aScreen }),
    keymap: SETTING_CHECKS.keys,
    settings: checkSettingsGroups,
    defaultSettings: objectWith(SETTING_CHECKS),
    hint: aFlag,
    captions: aFlag,
    sound: aFlag,
    bossCovers: oneOf(['component', 'window']),
    highScores: aFlag,
    scoreSource: checkScoreSource,
    scoresKey: aName,
    persistKey: orNull(aString),
    storage: orNull((name, storage) => hasMethods(name, storage, ['getItem', 'setItem'])),
    onStart: aCallback,
    onLineClear: aCallback,
    onGameOver: aCallback,
    onEvent: aCallback,
    onPausedChange: aCallback,
    onModeChange: aCallback,
    onSoundChange: aCallback,
    onSettingsChange: aCallback,
    onFailure: aCallback,
  };
}

const CHECKS = /* @__PURE__ */ createChecks();

/** Throws for a bad prop that the engine does not see. */
export function checkProps(props: TetrisOptions): void {
  for (const [name, value] of Object.entries(props)) {
    if (value !== undefined && Object.hasOwn(CHECKS, name))
      CHECKS[name as keyof TetrisOptions](name, value);
  }
  checkClashes(props);
}

/** The remaining props, which go to the root `<div>`. */
export function withoutOptions(props: TetrisOptions): object {
  return Object.fromEntries(Object.entries(props).filter(([name]) => !(name in CHECKS)));
}
