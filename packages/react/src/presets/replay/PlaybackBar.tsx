import type { ReactNode } from 'react';
import { formatTime } from '../../languages/time';
import { IconButton } from '../../parts/buttons';
import buttonCss from '../../parts/buttons.css?inline';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useRuntime, useStore, useView } from '../../parts/scope';
import type { Playback } from './playback';
import { ReplayReviewButton } from './ReplayReview';
import replayCss from './replay.css?inline';
import { replayStrings } from './strings';

const SPEEDS = [0.5, 1, 2, 4, 8];

interface PlaybackBarProps {
  readonly playback: Playback;
  /** Goes above the controls. */
  readonly children?: ReactNode;
}

export function PlaybackBar({ playback, children }: PlaybackBarProps): ReactNode {
  const labels = useLabels(replayStrings);
  const runtime = useRuntime();
  const { lastSecond } = playback;
  const isPlaying = useView(({ status }) => status === 'playing');
  const { speed, second } = useStore(playback.playhead, (playhead) => playhead);
  const time = [second, lastSecond]
    .map((each) => formatTime(each * 1000, labels.locale))
    .join(' / ');
  return (
    <div className="minofall-playback">
      <StyleSheet css={replayCss} />
      <StyleSheet css={buttonCss} />
      {children}
      <input
        type="range"
        form=""
        aria-label={labels.seek}
        aria-valuetext={time}
        max={lastSecond}
        value={second}
        onChange={({ target }) => playback.seek(target.valueAsNumber)}
      />
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? labels.pause : labels.play}
        onClick={playback.toggle}
      />
      <span aria-hidden="true">{time}</span>
      <select
        className="minofall-button"
        form=""
        aria-label={labels.playbackSpeed}
        value={speed}
        onChange={({ target }) => runtime.atOnce(() => playback.setSpeed(Number(target.value)))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {`${value.toLocaleString(labels.locale)}×`}
          </option>
        ))}
      </select>
      <ReplayReviewButton />
    </div>
  );
}
