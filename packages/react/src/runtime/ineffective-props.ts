import { englishLabels } from '../labels/english';
import { isDevelopment, isRecord, warnOnce } from './checks';
import type { TetrisOptions } from './options';
import { toRuleSet } from './rules';
import { GAME_PROPS } from './setup';
import { DEFAULT_SCORES_KEY } from './storage';

function findUnknownLabels({ game, rules, labels }: TetrisOptions): string[] {
  if (!isRecord(labels)) return [];
  // A rule set of the host's own can have labels for its choices and their values.
  const { choices } = game?.settings.rules ?? toRuleSet(rules);
  const words = Object.entries(choices).flat(2).map(String);
  return Object.keys(labels).filter((name) => !(name in englishLabels) && !words.includes(name));
}

/** Warns of props that are well formed, but have no effect given the other props. */
export function warnOfIneffectiveProps(props: TetrisOptions): void {
  if (!isDevelopment()) return;
  const { game, bot, persistKey, scoresKey = DEFAULT_SCORES_KEY } = props;
  const warn = (problem: string): void => warnOnce(`Minofall: ${problem}.`);

  for (const name of findUnknownLabels(props)) warn(`labels.${name} is not a label`);
  for (const name of GAME_PROPS) {
    if (game && props[name] !== undefined) warn(`${name} has no effect beside game`);
  }
  if (bot === false && props.attract) warn('attract has no effect with bot={false}');
  if (bot === false && props.mode === 'auto') warn('mode="auto" has no effect with bot={false}');
  if (props.unstyled && props.layer) warn('layer has no effect with unstyled');
  if (persistKey === scoresKey) warn('persistKey must differ from the key of the high scores');
}
