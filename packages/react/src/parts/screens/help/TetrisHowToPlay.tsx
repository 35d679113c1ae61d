import { type ComponentPropsWithoutRef, useEffect } from 'react';
import type { TetrisCommand } from '../../../runtime/commands';
import { isTouchDevice } from '../../../runtime/input/touch-device';
import { definePart } from '../../part';
import { usePreference, useScope, useStore, useTetrisLabels } from '../../scope';
import { GestureGuide, KeyGuide } from './guides';
import helpCss from './help.css?inline';

const FIRST_MOVES: readonly TetrisCommand[] = ['left', 'right', 'rotateCw', 'hardDrop'];

/** The aim of the game, and its first keys or gestures. Renders nothing after the first game. */
export const TetrisHowToPlay = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisHowToPlay', 'minofall-how-to-play', [helpCss], (props) => {
  const { seat, root } = useScope();
  const labels = useTetrisLabels();
  const { profile } = seat.preferences;
  const isNewcomer = useStore(profile, ({ isLoaded, profile }) => isLoaded && !profile.hasSeenHelp);
  const mayStore = usePreference(({ props }) => props.settings !== false);

  useEffect(
    () =>
      seat.events.subscribe(({ type }) => {
        if (type !== 'start' || !isNewcomer || !seat.isPersonPlaying) return;
        // Without touch this guide is small, so having seen it is stored only with some later change.
        const isWorthAWrite = mayStore && isTouchDevice(root.current);
        profile[isWorthAWrite ? 'amend' : 'note']({ hasSeenHelp: true });
      }),
    [seat, root, profile, isNewcomer, mayStore],
  );

  if (!isNewcomer) return null;
  return (
    <div {...props}>
      <div>{labels.howToPlay}</div>
      <GestureGuide only={FIRST_MOVES} />
      <KeyGuide only={FIRST_MOVES} />
    </div>
  );
});
