// Shows and changes the keys of two people.

import type { Action } from '@minofall/engine';
import type { ReactNode } from 'react';
import { BindingList, type Device } from '../../features/settings/BindingList';
import { settingsStrings } from '../../features/settings/strings';
import { ExtraTabsContext, type PanelProps, type Tab } from '../../features/settings/tabs';
import { useSettings } from '../../features/settings/use-settings';
import keyCss from '../../parts/panels/keys.css?inline';
import { KeyRows } from '../../parts/panels/TetrisKeyHelp';
import { StyleSheet } from '../../parts/StyleSheet';
import { useConfig, useLabels, useRuntime, useScene, useStore } from '../../parts/scope';
import { useBindingContext, useKeyNames, useNamedKeys } from '../../parts/use-keys';
import { COMMANDS, isAction, isKeyCode } from '../../runtime/commands';
import { bindKeys } from '../../runtime/input/keymap';
import { canRebind, STORED_KEYS } from './key-sets';
import { SIDES } from './options';
import { namesOf, useVersusLabels } from './wording';

type Side = (typeof SIDES)[number];

function useKeySet(side: Side): ReadonlyMap<string, Action> {
  return useConfig(({ keysOfSeats }) => keysOfSeats[side]) ?? new Map();
}

/** The keys of one player, for the actions that this game has. */
export function PlayerKeys({ side }: { readonly side: Side }): ReactNode {
  const name = namesOf(useVersusLabels(), 'human')[side];
  const actions = useScene(({ rules }) => rules.actions);
  const offered = [...useKeySet(side)].filter(([, action]) => actions.includes(action));
  const keys = useNamedKeys(new Map(offered));
  return (
    <ul
      className="minofall-keys"
      aria-label={`${useLabels(settingsStrings).keys}: ${name}`}
      data-side={side}
    >
      <StyleSheet css={keyCss} />
      <KeyRows keys={keys} />
    </ul>
  );
}

function PlayerKeysPanel({ side, say }: PanelProps & { readonly side: Side }): ReactNode {
  const labels = useLabels(settingsStrings);
  const versusLabels = useVersusLabels();
  const context = useBindingContext();
  const nameOf = useKeyNames();
  const { change } = useSettings();
  const field = STORED_KEYS[side];
  const own = useStore(useRuntime().storedSettings, ({ stored }) => stored[field]);
  const other = side ? 0 : 1;
  const othersKeys = useKeySet(other);
  const isFree = (code: string): boolean =>
    !othersKeys.has(code) && bindKeys(context).get(code) !== 'pause';

  const keyboard: Device<string> = {
    name: 'keyboard',
    bindings: { inForce: useKeySet(side), own: own ?? {}, fixed: [] },
    commands: COMMANDS.filter(
      (command) => isAction(command) && context.rules.actions.includes(command),
    ),
    nameOf,
    prompt: labels.pressKey,
    read: ({ id }) => (isKeyCode(id) && isFree(`${id}`) ? `${id}` : undefined),
    explainRefusal: ({ id }) =>
      othersKeys.has(`${id}`)
        ? versusLabels.keyTaken(nameOf(`${id}`), `${namesOf(versusLabels, 'human')[other]}`)
        : undefined,
    save: (keys) => change({ [field]: keys }),
  };
  return <BindingList device={keyboard} say={say} />;
}

const PANELS = [
  (props: PanelProps): ReactNode => <PlayerKeysPanel side={0} {...props} />,
  (props: PanelProps): ReactNode => <PlayerKeysPanel side={1} {...props} />,
] as const;

interface PlayerTabsProps {
  readonly children: ReactNode;
}

/** Gives the settings screen inside it a tab for the keys of each player. */
export function PlayerTabs({ children }: PlayerTabsProps): ReactNode {
  const isOffered = useConfig(
    ({ keysOfSeats, settingGroups }) =>
      keysOfSeats.length > 0 && canRebind({ settings: settingGroups }),
  );
  const names = namesOf(useVersusLabels(), 'human');
  const { change } = useSettings();
  const tabs = SIDES.map(
    (side): Tab => ({
      name: STORED_KEYS[side],
      label: `${names[side]}`,
      Panel: PANELS[side],
      reset: () => change({ [STORED_KEYS[side]]: undefined }),
    }),
  );
  return (
    <ExtraTabsContext.Provider value={isOffered ? tabs : []}>{children}</ExtraTabsContext.Provider>
  );
}
