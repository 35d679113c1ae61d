import { type ComponentPropsWithoutRef, useEffect } from 'react';
import { isTouchDevice } from '../../../runtime/input/touch-device';
import { definePart } from '../../part';
import { useConfig, useLabels, useRuntime, useStore } from '../../scope';
import { keyStrings } from '../../strings';
import { Guides } from './guides';
import helpCss from './help.css?inline';

/** The aim of the game, and its first keys or gestures. Renders nothing after the first game. */
export const TetrisHowToPlay = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisHowToPlay', 'minofall-how-to-play', [helpCss], (props) => {
  const runtime = useRuntime();
  const { root, storedSettings, settingsStorage } = runtime;
  const labels = useLabels(keyStrings);
  const isNewcomer = useStore(
    storedSettings,
    ({ isLoaded, stored }) => (isLoaded || !settingsStorage) && !stored.hasSeenHelp,
  );
  const mayStore = useConfig(({ settingGroups }) => !!settingGroups);

  useEffect(
    () =>
      runtime.events.subscribe(({ type }) => {
        if (type !== 'start' || !isNewcomer || !runtime.isPersonPlaying) return;
        // Without touch this guide is small, so having seen it is stored only with some later change.
        const isWorthAWrite = mayStore && isTouchDevice(root.current);
        settingsStorage?.[isWorthAWrite ? 'amend' : 'note']({ hasSeenHelp: true });
      }),
    [runtime, root, settingsStorage, isNewcomer, mayStore],
  );

  if (!isNewcomer) return null;
  return (
    <div {...props}>
      <div>{labels.howToPlay}</div>
      <Guides isBrief />
    </div>
  );
});
