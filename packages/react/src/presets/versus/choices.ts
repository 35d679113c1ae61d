// The player's choices for a series: the host hears of them, and the site remembers the bot's level.
import type { Runtime } from '../../runtime/runtime';
import { BOT_LEVELS } from './levels';
import type { VersusOptions } from './options';
import type { Series, SeriesOptions } from './series';

type VersusRuntime = Runtime<VersusOptions>;
type Choice = readonly [name: keyof SeriesOptions, value: number];

const CALLBACKS = { botLevel: 'onBotLevelChange', winsNeeded: 'onWinsChange' } as const;

function apply({ config }: VersusRuntime, series: Series, [name, value]: Choice): void {
  if (series.getChosen()[name] === value) return;
  series.choose({ [name]: value });
  config.newestProps()[CALLBACKS[name]]?.(value);
}

export function choose(runtime: VersusRuntime, series: Series, choice: Choice): void {
  const [name, value] = choice;
  if (name === 'botLevel' && runtime.config.get().settingGroups)
    runtime.settingsStorage?.amend({ botLevel: value });
  apply(runtime, series, choice);
}

/** The remembered level applies only where the host has given none, and leaves the choice open. */
export function recallLevel(runtime: VersusRuntime, series: Series): void {
  const { props, settingGroups } = runtime.config.get();
  const { botLevel = 0 } = runtime.storedSettings.get().stored;
  const isOpen = props.botLevel === undefined && props.menu !== false && settingGroups;
  if (isOpen && BOT_LEVELS[botLevel - 1]) apply(runtime, series, ['botLevel', botLevel]);
}
