import { type ComponentPropsWithoutRef, useEffect } from 'react';
import { definePart } from '../../part';
import { useRuntime, useStore } from '../../scope';
import { useHowToPlay } from '../../use-how-to-play';
import { Guides } from './guides';
import helpCss from './help.css?inline';

/** The aim of the game, and its first keys or gestures. Renders nothing after the first game. */
export const TetrisHowToPlay = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisHowToPlay', 'minofall-how-to-play', [helpCss], (props) => {
  const runtime = useRuntime();
  const { storedSettings, settingsStorage } = runtime;
  const howToPlay = useHowToPlay();
  const isNewcomer = useStore(
    storedSettings,
    ({ isLoaded, stored }) => (isLoaded || !settingsStorage) && !stored.hasSeenHelp,
  );

  useEffect(
    () =>
      runtime.events.subscribe(({ type }) => {
        if (type !== 'start' || !isNewcomer || !runtime.isPersonPlaying) return;
        // This guide is small, so having seen it is stored only with some later change.
        settingsStorage?.note({ hasSeenHelp: true });
      }),
    [runtime, settingsStorage, isNewcomer],
  );

  if (!isNewcomer) return null;
  return (
    <div {...props}>
      <div>{howToPlay}</div>
      <Guides isBrief />
    </div>
  );
});
