import { allStrings } from '../languages/all';
import type { Labels } from '../languages/labels';
import { translate } from '../languages/translate';
import { type BotStyle, hostStyleOf } from './bot-style';
import { guardCallbacks } from './guard-callbacks';
import type { TetrisMode, TetrisOptions } from './options';
import { createProfileStore, type Profile, type ProfileStore } from './profile';
import type { Settings } from './settings';
import { settingsInForce } from './settings-in-force';
import { type Picks, setupKeyOf } from './setup';
import { createStore, type ReadonlyStore } from './store';
import { isSameJson } from './values';

/** What the player has changed, and only that, so that the host's props still decide the rest. */
export interface Choices {
  readonly picks: Picks;
  readonly mode?: TetrisMode | undefined;
  readonly botStyle?: BotStyle | undefined;
  readonly soundOn?: boolean | undefined;
}

export const NO_CHOICES: Choices = { picks: {} };

/** How a game behaves. Each subject reads its own switch here, whatever set it. */
export interface Behavior {
  readonly mode: TetrisMode;
  /** `undefined` where there is no built-in bot. */
  readonly botStyle: BotStyle | undefined;
  readonly soundOn: boolean;
  readonly autoStart: boolean;
  readonly hasCaptions: boolean;
  /** `undefined` gives timed games a countdown, and no others. */
  readonly hasCountdown: boolean | undefined;
  /** Whether the start and result screens are shown. The pause screen always is. */
  readonly hasMenus: boolean;
  /** Whether drops leave a trail and points rise from a clear. */
  readonly hasEffects: boolean;
  readonly isSpoken: boolean;
  readonly isRecorded: boolean;
  /** Whether `persistKey` keeps the game, and the player's choice of mode. */
  readonly savesGame: boolean;
  readonly savesMode: boolean;
  /** Whether it takes the keys that the page also has a use for: those of actions, and Esc. */
  readonly takesPageKeys: boolean;
  /** Whether a rule set's key for ending a game works. In a match it would give up the round. */
  readonly takesEndKey: boolean;
  /** Whether auto mode goes on waiting when the bot fails to load. If not, the player takes over. */
  readonly waitsForBot: boolean;
  /** Whether the player's slow mode or step mode applies. */
  readonly takesPlayerPace: boolean;
  /** Milliseconds by which the bot fast-forwards a game when it starts. */
  headStart(): number;
}

/** Replaces some of the behaviour after the props and choices are merged, as attract mode does. */
export type Override = (props: TetrisOptions, choices: Choices) => Partial<Behavior>;

export interface PreferenceValues extends Behavior {
  /** The props as they were last applied. */
  readonly props: TetrisOptions;
  readonly choices: Choices;
  /** The object changes only with its content. */
  readonly settings: Settings;
  readonly labels: Labels;
  /** Changes when the props describe another game. */
  readonly setupKey: string;
}

/** The defaults, then the host's props, then the player's choices. */
export interface Preferences extends ReadonlyStore<PreferenceValues> {
  readonly profile: ProfileStore;
  /** The props of the last render, even if they are not applied yet. Callbacks come from here. */
  newestProps(): TetrisOptions;
  /** Takes the props of a render. No listener is called until `applyProps`. */
  receiveProps(props: TetrisOptions): void;
  applyProps(): void;
  choose(changes: Partial<Choices>): void;
  /** Falls back to manual mode, without storing that as a choice, until someone chooses a mode. */
  setBotMissing(isMissing: boolean): void;
}

const DEFAULTS = {
  hasMenus: true,
  hasEffects: true,
  isSpoken: true,
  isRecorded: true,
  savesGame: true,
  savesMode: true,
  takesPageKeys: true,
  takesEndKey: true,
  waitsForBot: false,
  takesPlayerPace: true,
  headStart: () => 0,
};

/** Keeps the old object if the new one has the same content, so that no listener is called. */
function keepIfEqual<T>(before: T, next: T): T {
  return isSameJson(next, before) ? before : next;
}

function settingsOf(props: TetrisOptions, behavior: Behavior, profile: Profile): Settings {
  const withoutPace = { ...profile, pace: undefined, gravity: undefined };
  return settingsInForce(props, behavior.takesPlayerPace ? profile : withoutPace);
}

export function createPreferences(first: TetrisOptions, override?: Override): Preferences {
  let received = first;
  let newest = guardCallbacks(first);
  let isBotMissing = false;
  const profile = createProfileStore(() => newest.storage);

  function behaviorOf(props: TetrisOptions, choices: Choices): Behavior {
    return {
      ...DEFAULTS,
      mode: props.bot === false ? 'manual' : (choices.mode ?? props.mode ?? 'manual'),
      botStyle: hostStyleOf(props) && (choices.botStyle ?? hostStyleOf(props)),
      soundOn: props.sound !== false && (choices.soundOn ?? !!props.sound),
      autoStart: !!props.autoStart,
      hasCaptions: props.captions ?? true,
      hasCountdown: props.countdown,
      ...override?.(props, choices),
    };
  }

  const hostMode = (props: TetrisOptions): TetrisMode => behaviorOf(props, NO_CHOICES).mode;

  const store = createStore<PreferenceValues>({
    ...behaviorOf(first, NO_CHOICES),
    props: newest,
    choices: NO_CHOICES,
    settings: settingsInForce(first, {}),
    labels: translate(allStrings, first),
    setupKey: setupKeyOf(first),
  });

  function update(changes: Partial<PreferenceValues>, wanted: Choices): void {
    const { props, choices: before } = { ...store.get(), ...changes };
    // A choice that equals the host's value is dropped, so that the prop decides again.
    const next: Choices = {
      picks: wanted.picks,
      mode: wanted.mode === hostMode(props) ? undefined : wanted.mode,
      botStyle: wanted.botStyle === hostStyleOf(props) ? undefined : wanted.botStyle,
      soundOn: wanted.soundOn === !!props.sound ? undefined : wanted.soundOn,
    };
    const choices = keepIfEqual(before, next);
    const behavior = behaviorOf(props, choices);
    const mode = isBotMissing && !behavior.waitsForBot ? 'manual' : behavior.mode;
    const settings = keepIfEqual(
      store.get().settings,
      settingsOf(props, behavior, profile.get().profile),
    );
    store.set({ ...changes, ...behavior, mode, choices, settings });
  }

  function applyProps(): void {
    const props = newest;
    // A game can start before the root is connected, and must have the player's settings then.
    if (!profile.get().isLoaded || props.storage !== store.get().props.storage) profile.refresh();
    const before = store.get();
    if (props === before.props) return;
    const setupKey = setupKeyOf(props);
    const labels = translate(allStrings, props);
    const { picks, mode, botStyle, soundOn } = before.choices;
    const isSameMode =
      hostMode(props) === hostMode(before.props) &&
      (props.bot === false) === (before.props.bot === false);
    isBotMissing &&= isSameMode;
    // A prop that changes replaces the player's choice of the same thing.
    update(
      { props, labels, setupKey },
      {
        picks: setupKey === before.setupKey ? picks : {},
        mode: isSameMode ? mode : undefined,
        botStyle: hostStyleOf(props) === hostStyleOf(before.props) ? botStyle : undefined,
        soundOn: props.sound === before.props.sound ? soundOn : undefined,
      },
    );
  }

  profile.subscribe(() => update({}, store.get().choices));

  return {
    ...store,
    profile,
    newestProps: () => newest,
    receiveProps(props) {
      if (props !== received) newest = guardCallbacks(props);
      received = props;
    },
    applyProps,
    choose(changes) {
      if ('mode' in changes) isBotMissing = false;
      update({}, { ...store.get().choices, ...changes });
    },
    setBotMissing(isMissing) {
      isBotMissing = isMissing;
      update({}, store.get().choices);
    },
  };
}
