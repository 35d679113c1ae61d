// Props that are well formed, but cannot work beside the others.
import { checkLabelNames } from '../languages/strict-checks';
import { reject } from './checks';
import type { TetrisOptions } from './options';
import { toRuleSet } from './rules';
import { GAME_PROPS } from './setup';
import { DEFAULT_SCORES_KEY, SETTINGS_KEY } from './storage';

function checkBesideGame(props: TetrisOptions): void {
  const { game, scoreSource, highScores } = props;
  if (!game) return;
  for (const name of GAME_PROPS) {
    if (props[name] !== undefined) reject(name, props[name], 'left out beside game');
  }
  if (scoreSource && highScores !== false && !game.settings.record)
    reject('game.settings.record', false, 'true beside scoreSource, which is sent each replay');
}

/** Two documents under one key would each replace the other. */
function checkStorageKeys({ persistKey, scoresKey = DEFAULT_SCORES_KEY }: TetrisOptions): void {
  if (scoresKey === SETTINGS_KEY)
    reject('scoresKey', scoresKey, 'a key of its own, not that of the settings');
  if (persistKey === scoresKey || persistKey === SETTINGS_KEY)
    reject('persistKey', persistKey, 'a key of its own, not that of the high scores or settings');
}

/** `bot={false}` clashes with nothing, since its job is to overrule `mode`, `attract` and `hint`. */
export function checkClashes(props: TetrisOptions): void {
  const { labels, game, rules } = props;
  checkLabelNames(labels, () => (game ? game.settings.rules : toRuleSet(rules)).choices);
  checkBesideGame(props);
  checkStorageKeys(props);
  if (props.unstyled && props.layer) reject('layer', props.layer, 'left out beside unstyled');
}
