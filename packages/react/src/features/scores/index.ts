import { reject } from '@minofall/engine/internal';
import { ScoresScreen } from '../../parts/screens/ScoresScreen';
import { aBoolean, aFlag, hasMethods, mustBe } from '../../runtime/checks';
import { combine } from '../../runtime/dom';
import type { PropCheck, TetrisFeature } from '../../runtime/feature';
import { attachSettingsStorage } from '../../runtime/settings-storage';
import { SETTINGS_KEY } from '../../runtime/storage';
import type { ScoresProps } from './options';
import { attachScoreboard } from './scoreboard';

const aName = /* @__PURE__ */ mustBe(
  'a string that is not empty',
  (value) => typeof value === 'string' && !!value,
);

const checkScoreSource: PropCheck<ScoresProps> = (name, source, { game, highScores }) => {
  hasMethods(name, source, ['load', 'save']);
  const { id, askName = true } = source as Record<string, unknown>;
  aName(`${name}.id`, id);
  aBoolean(`${name}.askName`, askName);
  if (game && highScores !== false && !game.settings.record)
    reject('game.settings.record', false, 'true beside scoreSource, which is sent each replay');
};

/** Two documents under one key would each replace the other. */
function checkScoresKey(name: string, key: unknown): void {
  aName(name, key);
  if (key === SETTINGS_KEY) reject(name, key, 'a key of its own, not that of the settings');
}

/** Ranks each game, in storage or on the host's server. */
export const scores: TetrisFeature<ScoresProps> = {
  name: 'scores',
  props: { highScores: aFlag, scoreSource: checkScoreSource, scoresKey: checkScoresKey },
  configure: ({ props }) => ({
    isRanked: props.highScores !== false,
    scoreSourceId: props.scoreSource?.id,
  }),
  attach(runtime) {
    const connectScoreboard = attachScoreboard(runtime);
    // The player's name is stored with the settings.
    const connectNames = attachSettingsStorage(runtime);
    return (root) => combine(connectNames(root), connectScoreboard(root));
  },
  screens: { scores: ScoresScreen },
};
