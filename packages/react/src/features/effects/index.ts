import { aFlag } from '../../runtime/checks';
import type { TetrisFeature } from '../../runtime/feature';
import { BoardEffects } from './BoardEffects';
import { Confetti } from './Confetti';
import effectsCss from './effects.css?inline';
import type { EffectsProps } from './options';

/** Motion and light for what happens in play. */
export const effects: TetrisFeature<EffectsProps> = {
  name: 'effects',
  props: { effects: aFlag },
  configure: ({ props, settingNames }) =>
    props.effects === false ? {} : { hasEffects: true, settingNames: [...settingNames, 'effects'] },
  BoardLayer: BoardEffects,
  boardCss: effectsCss,
  Part: Confetti,
};
