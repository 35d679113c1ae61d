import type { ReactNode } from 'react';
import { IconButton } from '../../parts/buttons';
import buttonCss from '../../parts/buttons.css?inline';
import toolbarCss from '../../parts/panels/toolbar.css?inline';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useRuntime, useStore } from '../../parts/scope';
import { screenStrings } from '../../parts/screens/strings';
import { commandStrings } from '../../parts/strings';
import { motionOf } from './motion';

/** The one control of a game for show. WCAG 2.2.2 asks for a way to stop what moves by itself. */
export function MotionButton(): ReactNode {
  const motion = motionOf(useRuntime());
  const isStill = useStore(motion.state, ({ isStill }) => isStill);
  const { pause } = useLabels(commandStrings);
  const { resume } = useLabels(screenStrings);
  return (
    <div className="minofall-toolbar minofall-motion">
      <StyleSheet css={toolbarCss} />
      <StyleSheet css={buttonCss} />
      <IconButton
        icon={isStill ? 'play' : 'pause'}
        label={isStill ? resume : pause}
        onClick={motion.toggle}
      />
    </div>
  );
}
