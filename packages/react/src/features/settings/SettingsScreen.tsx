// This file brings the whole settings screen with it, so it is loaded on demand.

import { type ReactNode, useContext, useId, useState } from 'react';
import { TetrisButton } from '../../parts/buttons';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useRuntime, useStore } from '../../parts/scope';
import { BackButton } from '../../parts/screens/built-in/BackButton';
import choiceCss from '../../parts/screens/choice.css?inline';
import { TetrisScreen } from '../../parts/screens/TetrisScreen';
import { isTouchDevice } from '../../runtime/input/touch-device';
import type { SettingName } from '../../runtime/settings';
import { GamepadPanel, KeysPanel } from './device-panels';
import { GeneralPanel, HandlingPanel, TouchPanel } from './panels';
import settingsCss from './settings.css?inline';
import { settingsStrings } from './strings';
import { ExtraTabsContext, type Tab } from './tabs';
import { useSettings } from './use-settings';

/** A tab that is there if any of its settings is offered. Its name is that of its label. */
interface UsualTab extends Pick<Tab, 'Panel'> {
  readonly name: 'keys' | 'gamepadTab' | 'handlingTab' | 'touchTab' | 'generalTab';
  readonly settings: readonly SettingName[];
}

const USUAL_TABS: readonly UsualTab[] = [
  { name: 'keys', Panel: KeysPanel, settings: ['keys'] },
  { name: 'handlingTab', Panel: HandlingPanel, settings: ['repeat'] },
  { name: 'gamepadTab', Panel: GamepadPanel, settings: ['buttons'] },
  { name: 'touchTab', Panel: TouchPanel, settings: ['leftHanded', 'touchButtons', 'sensitivity'] },
  {
    name: 'generalTab',
    Panel: GeneralPanel,
    settings: ['volume', 'music', 'effects', 'patterns', 'pace', 'gravity', 'practice'],
  },
];

function useTabs(): Tab[] {
  const labels = useLabels(settingsStrings);
  const { offers, change } = useSettings();
  const usual = USUAL_TABS.filter(({ settings }) => settings.some(offers)).map(
    ({ name, Panel, settings }): Tab => ({
      name,
      label: labels[name],
      Panel,
      reset: () =>
        change(Object.fromEntries(settings.filter(offers).map((setting) => [setting, undefined]))),
    }),
  );
  return [...useContext(ExtraTabsContext), ...usual];
}

export function SettingsScreen(): ReactNode {
  const { root, storedSettings } = useRuntime();
  const labels = useLabels(settingsStrings);
  const tabs = useTabs();
  const id = useId();
  const [tabName, setTabName] = useState(isTouchDevice(root.current) ? 'touchTab' : 'keys');
  const [message, say] = useState('');
  const isUnstored = useStore(storedSettings, ({ failure }) => !!failure);
  const tab = tabs.find(({ name }) => name === tabName) ?? tabs[0];

  function show({ name }: Tab): void {
    setTabName(name);
    say('');
  }

  function reset(shown: Tab): void {
    shown.reset();
    say('');
  }

  return (
    <TetrisScreen
      className="minofall-settings"
      data-screen="settings"
      title={labels.settings}
      aria-describedby={undefined}
    >
      <StyleSheet css={settingsCss} />
      <StyleSheet css={choiceCss} />
      <div className="minofall-row minofall-tabs" role="tablist" aria-label={labels.settings}>
        {tabs.map((each) => (
          <TetrisButton
            key={each.name}
            id={`${id}${each.name}`}
            role="tab"
            aria-selected={each === tab}
            aria-controls={id}
            tabIndex={each === tab ? 0 : -1}
            data-autofocus={each === tab ? '' : undefined}
            onFocus={() => show(each)}
            onClick={() => show(each)}
          >
            {each.label}
          </TetrisButton>
        ))}
      </div>
      {tab && (
        <div
          key={tab.name}
          id={id}
          className="minofall-page"
          role="tabpanel"
          aria-labelledby={`${id}${tab.name}`}
        >
          <tab.Panel say={say} />
        </div>
      )}
      <div className="minofall-message" aria-live="polite">
        {message}
        {isUnstored && <div>{labels.settingsNotSaved}</div>}
      </div>
      <div className="minofall-row minofall-actions">
        <BackButton />
        {tab && <TetrisButton onClick={() => reset(tab)}>{labels.reset}</TetrisButton>}
      </div>
    </TetrisScreen>
  );
}
