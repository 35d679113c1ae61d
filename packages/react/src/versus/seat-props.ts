// Works out the props of the first seat from those of `<TetrisVersus>`.
import type { GameSettings } from '@minofall/engine';
import type { TetrisProps } from '../root/RootElement';
import { isRecord } from '../runtime/checks';
import { isAction, type TetrisCommand } from '../runtime/commands';
import { type KeySets, mergeKeySets } from './key-sets';
import type { TetrisVersusProps } from './options';
import { sharedProps } from './props';

function withGroups({ settings = true }: TetrisProps, groups: object): TetrisProps['settings'] {
  return settings && { ...(settings !== true && settings), ...groups };
}

/** The seat knows the keys of both people as its own, and the keys for playing alone do not apply. */
function forTwoPeople(props: TetrisProps, keySets: KeySets): TetrisProps {
  return {
    ...props,
    // The usual keys for a restart and for the help lie next to those that the players use.
    keymap: {
      ...mergeKeySets(keySets),
      ...withoutActions({ restart: ['F2'], help: ['F1'], ...props.keymap }),
    },
    settings: withGroups(props, { keys: false }),
    defaultSettings: { ...props.defaultSettings, keys: undefined },
  };
}

function withoutActions(keymap: object): object {
  return Object.fromEntries(
    Object.entries(keymap).filter(([command]) => !isAction(command as TetrisCommand)),
  );
}

/** The player gets the game of the recording, but keeps a handling of their own. */
function forRace(props: TetrisProps, recorded: GameSettings): TetrisProps {
  const { rules, seed, board, queue, pace, gravity, goal, limit } = recorded;
  const { settings } = props;
  return {
    ...props,
    ...{ rules, seed, board, queue, pace, gravity, goal, limit },
    ...{ pieces: undefined, speed: undefined, risingSpeed: undefined },
    menu: false,
    settings: withGroups(props, { handling: !isRecord(settings) || settings.handling !== false }),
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
