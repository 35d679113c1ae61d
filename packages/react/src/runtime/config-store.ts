import { baseConfig, type Choices, type Config, type Configure, NO_CHOICES } from './config';
import { guardCallbacks } from './guard-callbacks';
import { gameKeyOf, nextGameOptions } from './next-game';
import type { CoreOptions } from './options';
import { settingsInForce } from './settings-in-force';
import { createStore, type ReadonlyStore } from './store';
import type { StoredSettingsState } from './stored-settings';
import { isSameJson } from './values';

/** Keeps the config up to date with the props, the choices and the stored settings. */
export interface ConfigStore<Props = unknown> extends ReadonlyStore<Config<Props>> {
  /** The props of the last render, even if they are not applied yet. Callbacks come from here. */
  newestProps(): CoreOptions & Props;
  /** Takes the props of a render. No listener is called until `applyProps`. */
  receiveProps(props: CoreOptions): void;
  applyProps(): void;
  choose(changes: Partial<Choices>): void;
  /** Falls back to manual mode, without storing that as a choice, until someone chooses a mode. */
  setBotMissing(isMissing: boolean): void;
}

/** The choices that stand in for a prop, each with the command by which the player makes it. */
const SWITCHES = [
  ['mode', 'toggleMode'],
  ['botStyle', 'toggleMode'],
  ['soundOn', 'toggleSound'],
] as const;

/** Keeps the old object if the new one has the same content, so that no listener is called. */
function keepIfEqual<T>(before: T, next: T): T {
  return isSameJson(next, before) ? before : next;
}

export function createConfigStore(
  first: CoreOptions,
  configures: readonly Configure[],
  storedSettings: ReadonlyStore<StoredSettingsState>,
): ConfigStore {
  let received = first;
  let newest = guardCallbacks(first);
  let isBotMissing = false;

  function configOf(props: CoreOptions, choices: Choices, hasBot = !isBotMissing): Config {
    const { stored } = storedSettings.get();
    const { rules, gravity } = nextGameOptions(props, choices.ruleOptions);
    const isStepByRules = rules.gravity === false && !gravity;
    const config = { ...baseConfig(props, choices), isStepByRules };
    for (const configure of configures) Object.assign(config, configure(config, stored));
    const mode = hasBot || config.isUnattended ? config.mode : 'manual';
    return {
      ...config,
      mode,
      settings: settingsInForce(config, stored),
      gameKey: gameKeyOf(props),
    };
  }

  /** The config with no choices. */
  let byProps = configOf(newest, NO_CHOICES);
  const store = createStore(byProps);

  function update(props: CoreOptions, wanted: Choices): void {
    const before = store.get();
    // A choice that equals the host's value is dropped, so that the prop decides again.
    const kept = SWITCHES.filter(([name]) => wanted[name] !== byProps[name]);
    const switches = Object.fromEntries(kept.map(([name]) => [name, wanted[name]]));
    const choices = keepIfEqual(before.choices, { ruleOptions: wanted.ruleOptions, ...switches });
    const config = configOf(props, choices);
    store.set({ ...config, settings: keepIfEqual(before.settings, config.settings) });
  }

  function applyProps(): void {
    const props = newest;
    if (props === store.get().props) return;
    const before = byProps;
    byProps = configOf(props, NO_CHOICES, true);
    // A prop that changes replaces the player's choice of the same thing.
    const changed = SWITCHES.filter(
      ([name, command]) =>
        byProps[name] !== before[name] ||
        byProps.commands.includes(command) !== before.commands.includes(command),
    ).map(([name]) => name);
    isBotMissing &&= !changed.includes('mode');
    update(props, {
      ...store.get().choices,
      ...Object.fromEntries(changed.map((name) => [name, undefined])),
      ...(byProps.gameKey !== before.gameKey && NO_CHOICES),
    });
  }

  const amend = (changes: Partial<Choices>): void =>
    update(store.get().props, { ...store.get().choices, ...changes });

  storedSettings.subscribe(() => amend({}));

  return {
    ...store,
    newestProps: () => newest,
    receiveProps(props) {
      if (props !== received) newest = guardCallbacks(props);
      received = props;
    },
    applyProps,
    choose(changes) {
      if ('mode' in changes) isBotMissing = false;
      amend(changes);
    },
    setBotMissing(isMissing) {
      isBotMissing = isMissing;
      amend({});
    },
  };
}
