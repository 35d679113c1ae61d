import { defineStrings, joinStrings } from '../../languages/translate';
import { commandStrings } from '../../parts/strings';

export const replayStrings = /* @__PURE__ */ joinStrings(
  commandStrings,
  /* @__PURE__ */ defineStrings({
    replay: 'Replay',
    play: 'Play',
    watchAgain: 'Watch again',
    seek: 'Position',
    playbackSpeed: 'Playback speed',
  }),
);
