// The tabs of the settings screen that are plain lists of controls.

import { type ReactNode, useId } from 'react';
import { useConfig, useLabels, useRuntime } from '../../parts/scope';
import { RadioGroup, Slider, Switch, steps } from './fields';
import { settingsStrings } from './strings';
import { useSettings } from './use-settings';

const SLOW_PACE = 0.5;

const percents = (first: number, last: number): number[] =>
  steps(first, last, 10).map((percent) => percent / 100);

function usePercent(): (share: number) => string {
  const { locale } = useLabels(settingsStrings);
  return (share) => share.toLocaleString(locale, { style: 'percent' });
}

export function TouchPanel(): ReactNode {
  const labels = useLabels(settingsStrings);
  const { settings, change } = useSettings();
  return (
    <>
      <RadioGroup
        label={labels.touchLayout}
        value={settings.leftHanded ? 'left' : 'right'}
        values={['right', 'left']}
        nameOf={(hand) => (hand === 'left' ? labels.leftHanded : labels.rightHanded)}
        onChange={(hand) => change({ leftHanded: hand === 'left' })}
      />
      <Switch
        label={labels.touchButtons}
        value={settings.touchButtons}
        onChange={(touchButtons) => change({ touchButtons })}
      />
      <Slider
        label={labels.sensitivity}
        value={settings.sensitivity}
        values={percents(50, 200)}
        nameOf={usePercent()}
        onChange={(sensitivity) => change({ sensitivity })}
      />
    </>
  );
}

function SoundSettings(): ReactNode {
  const runtime = useRuntime();
  const labels = useLabels(settingsStrings);
  const { settings, change } = useSettings();
  const soundOn = useConfig(({ soundOn }) => soundOn);

  function setVolume(volume: number): void {
    change({ volume });
    // Nobody can judge a volume that they do not hear.
    runtime.config.choose({ soundOn: true });
    runtime.events.emit({ type: 'volumeChange' });
  }

  return (
    <>
      <Switch
        label={labels.toggleSound}
        value={soundOn}
        onChange={(soundOn) => runtime.config.choose({ soundOn })}
      />
      <Slider
        label={labels.volume}
        value={settings.volume}
        values={percents(0, 100)}
        nameOf={usePercent()}
        onChange={setVolume}
      />
    </>
  );
}

export function GeneralPanel(): ReactNode {
  const labels = useLabels(settingsStrings);
  const { settings, offers, change } = useSettings();
  const noteId = useId();
  return (
    <>
      {offers('volume') && <SoundSettings />}
      {offers('patterns') && (
        <Switch
          label={labels.showPatterns}
          value={settings.patterns}
          onChange={(patterns) => change({ patterns })}
        />
      )}
      {(offers('pace') || offers('gravity')) && (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form
        <div className="minofall-lines" role="group" aria-labelledby={noteId}>
          {offers('pace') && (
            <RadioGroup
              label={labels.gamePace}
              value={settings.pace < 1 ? 'slow' : 'normal'}
              values={['normal', 'slow']}
              nameOf={(pace) => (pace === 'slow' ? labels.slowPace : labels.normalPace)}
              onChange={(pace) => change({ pace: pace === 'slow' ? SLOW_PACE : 1 })}
            />
          )}
          {offers('gravity') && (
            <Switch
              label={labels.stepMode}
              value={!settings.gravity}
              onChange={(isStepMode) => change({ gravity: !isStepMode })}
            />
          )}
          <div id={noteId} className="minofall-note">
            {labels.paceNote}
          </div>
        </div>
      )}
    </>
  );
}
