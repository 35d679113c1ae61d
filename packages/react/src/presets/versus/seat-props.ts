// Works out the props of the first seat from those of `<TetrisVersus>`.
import type { GameSettings } from '@minofall/engine';
import type { TetrisProps } from '../../parts/root/RootElement';
import { isRecord } from '../../runtime/checks';
import { isAction, type TetrisCommand } from '../../runtime/commands';
import type { Override } from '../../runtime/preferences';
import { type KeySets, mergeKeySets } from './key-sets';
import type { TetrisVersusProps } from './options';
import { sharedProps } from './props';

export const versusBehavior: Override = () => ({ takesEndKey: false });

function withSettingGroups(
  { settings = true }: TetrisProps,
  groups: object,
): TetrisProps['settings'] {
  return settings && { ...(settings !== true && settings), ...groups };
}

/** The first seat gets the keys of both people, and ignores those that were set for solo play. */
function forTwoPeople(props: TetrisProps, keySets: KeySets): TetrisProps {
  return {
    ...props,
    // The usual keys for a restart and for the help lie next to those that the players use.
    keymap: {
      ...mergeKeySets(keySets),
      ...withoutActions({ restart: ['F2'], help: ['F1'], ...props.keymap }),
    },
    settings: withSettingGroups(props, { keys: false }),
    defaultSettings: { ...props.defaultSettings, keys: undefined },
  };
}

function withoutActions(keymap: object): object {
  return Object.fromEntries(
    Object.entries(keymap).filter(([command]) => !isAction(command as TetrisCommand)),
  );
}

/** The player gets the settings of the recorded game, but keeps their own handling (DAS and ARR). */
function forRace(props: TetrisProps, recorded: GameSettings): TetrisProps {
  const { rules, seed, board, queue, pace, gravity, goal, limit } = recorded;
  const { settings } = props;
  return {
    ...props,
    ...{ rules, seed, board, queue, pace, gravity, goal, limit },
    ...{ pieces: undefined, speed: undefined, risingSpeed: undefined },
    menu: false,
    // `menu: false` would also hide the handling, unless that group is asked for by name.
    settings: withSettingGroups(props, {
      handling: !isRecord(settings) || settings.handling !== false,
    }),
  };
}

/** `recorded` is the game to race, once its replay is open. */
export function seatPropsOf(
  props: TetrisVersusProps,
  keySets: KeySets | null,
  recorded: GameSettings | undefined,
): TetrisProps {
  const countdown = props.countdown ?? true;
  const usual = { ...sharedProps(props), countdown, bot: false, highScores: false };
  if (recorded) return forRace(usual, recorded);
  return keySets ? forTwoPeople(usual, keySets) : usual;
}
