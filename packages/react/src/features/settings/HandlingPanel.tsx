import { createGame, type KeyRepeat } from '@minofall/engine';
import type { ReactNode } from 'react';
import { useLabels } from '../../parts/scope';
import { Slider, steps } from './fields';
import { settingsStrings } from './strings';
import { TrialWell } from './TrialWell';
import { useSettings } from './use-settings';

/** The slider's last stop, where soft drop has no speed of its own. */
const LIKE_SIDEWAYS = Number.POSITIVE_INFINITY;

/** Only a missing value comes from the engine, which would turn a given 0 into 1 ms. */
function sliderValuesOf(repeat: KeyRepeat): Record<keyof KeyRepeat, number> {
  const { delay, rate } = createGame({ seed: 0, repeat }).getRepeat();
  const { softDrop = LIKE_SIDEWAYS, cut = 0 } = repeat;
  return { delay: repeat.delay ?? delay, rate: repeat.rate ?? rate, softDrop, cut };
}

export function HandlingPanel(): ReactNode {
  const labels = useLabels(settingsStrings);
  const { settings, starting, change } = useSettings();
  const now = sliderValuesOf(settings.repeat);
  const atFirst = sliderValuesOf(starting.repeat);

  function slider(
    name: keyof KeyRepeat,
    label: string,
    values: number[],
    atZero: string,
  ): ReactNode {
    const nameOf = (ms: number): string =>
      ms === LIKE_SIDEWAYS ? labels.likeSideways : ms ? labels.milliseconds(ms) : atZero;
    const set = (ms: number): void =>
      change({ repeat: { ...settings.repeat, [name]: ms === LIKE_SIDEWAYS ? undefined : ms } });
    const stops = [...values, atFirst[name]];
    return <Slider label={label} value={now[name]} values={stops} nameOf={nameOf} onChange={set} />;
  }

  return (
    <div className="minofall-handling">
      <div>
        {slider('delay', labels.repeatDelay, steps(30, 400, 5), labels.noCut)}
        {slider(
          'rate',
          labels.repeatRate,
          [...steps(0, 50, 2), ...steps(60, 200, 10)],
          labels.instant,
        )}
        {slider(
          'softDrop',
          labels.softDropRate,
          [...steps(0, 100, 5), LIKE_SIDEWAYS],
          labels.instant,
        )}
        {slider('cut', labels.repeatCut, steps(0, 200, 5), labels.noCut)}
      </div>
      <TrialWell />
    </div>
  );
}
