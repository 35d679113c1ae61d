// The type checker is the test here: the props of a core follow from its features.
import { TetrisCore } from '@minofall/react';
import { allFeatures, keyboard, sound, type TetrisFeature } from '@minofall/react/features';
import { vibration } from '../../apps/recipes/Vibration';

export const accepted = [
  <TetrisCore key="none" features={[]} autoStart />,
  <TetrisCore key="two" features={[sound, vibration]} sound buzzPerRow={20} />,
  <TetrisCore key="all" features={[...allFeatures, vibration]} hint buzzPerRow={20} />,
];

export const refused = [
  // @ts-expect-error: no feature brings this prop
  <TetrisCore key="none" features={[]} sound />,
  // @ts-expect-error: the feature is not in the list
  <TetrisCore key="missing" features={[keyboard]} buzzPerRow={20} />,
  // @ts-expect-error: the prop is a number
  <TetrisCore key="type" features={[keyboard, vibration]} buzzPerRow="long" />,
];

export const unchecked: TetrisFeature<{ volume?: number }> = {
  name: 'unchecked',
  // @ts-expect-error: each prop needs a check
  props: {},
};
