import type { TetrisCommand } from '../../runtime/commands';
import { firstMovesOf } from '../../runtime/input/keymap';
import { useConfig, useLabels, useScene, useView } from '../scope';
import { keyStrings } from '../strings';
import { useHowToPlay } from '../use-how-to-play';
import { useTetrisKeys } from '../use-keys';

/** They are spoken after the first moves. The key list and the help have the others. */
const FIRST_COMMANDS: readonly TetrisCommand[] = [
  'describe',
  'readRow',
  'readColumn',
  'pause',
  'help',
];

/** What a screen reader says when the game gets focus: how to play, with the keys in force. */
export function useInstructions(startsOnEnter: boolean): string | undefined {
  const labels = useLabels(keyStrings);
  const howToPlay = useHowToPlay();
  const keys = useTetrisKeys();
  const commands = [...firstMovesOf(useScene(({ rules }) => rules)), ...FIRST_COMMANDS];
  const isPlaying = useView(({ status }) => status === 'playing');
  const autoStart = useConfig(({ autoStart }) => autoStart);
  const isUnattended = useConfig(({ isUnattended }) => isUnattended);

  const nameKey = (command: TetrisCommand): string[] =>
    keys
      .filter((key) => key.command === command)
      .map(({ label, names }) => `${label}: ${names[0]}.`);

  if (isUnattended) return undefined;
  // Focus comes back at each start and resume, when a piece is already falling.
  if (isPlaying && !autoStart) return nameKey('describe')[0];
  const start = startsOnEnter && keys.length ? [labels.instructions] : [];
  return [...start, howToPlay, ...commands.flatMap(nameKey)].join(' ');
}
