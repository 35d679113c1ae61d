import { reportChoice } from '../../runtime/callbacks';
import { aCallback, aFlag } from '../../runtime/checks';
import { onCommand } from '../../runtime/controls';
import type { TetrisFeature } from '../../runtime/feature';
import type { SoundProps } from './options';
import { playSounds } from './sound';
import { type TunePicker, tuneFor } from './tunes';

export function createSound(pickTune: TunePicker): TetrisFeature<SoundProps> {
  return {
    name: 'sound',
    props: { sound: aFlag, onSoundChange: aCallback },
    configure({ props, choices, commands, settingNames }) {
      if (props.sound === false) return {};
      return {
        soundOn: choices.soundOn ?? !!props.sound,
        commands: [...commands, 'toggleSound'],
        settingNames: [...settingNames, 'volume'],
      };
    },
    attach(runtime) {
      const { config } = runtime;
      reportChoice(config, 'soundOn', 'sound', (isOn) =>
        config.newestProps().onSoundChange?.(isOn),
      );
      onCommand(runtime, 'toggleSound', () => config.choose({ soundOn: !config.get().soundOn }));
      return (root) => playSounds(runtime, root, pickTune);
    },
  };
}

/** Synthesised sounds, which are off until the host or the player turns them on. */
export const sound = /* @__PURE__ */ createSound(tuneFor);
