import type { ReplayLabels } from '../labels';

export const replayLabels: ReplayLabels = {
  replay: 'Replay',
  play: 'Play',
  seek: 'Position',
  playbackSpeed: 'Playback speed',
  replayError: ({ message }) => `This replay cannot be opened. ${message}`,
};
