import type { Game } from '@minofall/engine';
import type { TetrisProps, TetrisStorage } from '@minofall/react';
import type { Decorator, Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { action } from 'storybook/actions';
import { useArgs } from 'storybook/preview-api';
import { fn, type Mock } from 'storybook/test';
import { DEFAULT_ARGS, gameArgTypes, READ_AT_START } from './arg-types';
import { usableArgs } from './snippet';
import { memoryStorage } from './storage';

export type GameStory = StoryObj<TetrisProps>;

/** Storybook itself logs the calls of a mock that has a name, so this one has none. */
function logged(name: string): Mock<(value: unknown) => void> {
  return fn((value) => action(name)(value));
}

/** What the Actions panel shows. A `Game` is too large for it, so it gets a summary. */
export const actions = {
  onStart: logged('onStart'),
  onLineClear: logged('onLineClear'),
  onGameOver: logged('onGameOver'),
  onEvent: logged('onEvent'),
  onPausedChange: logged('onPausedChange'),
  onModeChange: logged('onModeChange'),
  onSoundChange: logged('onSoundChange'),
  onSettingsChange: logged('onSettingsChange'),
  onFailure: logged('onFailure'),
};

/** The game that started last and the storage that it has, for play functions to look into. */
export const latest = {} as { game: Game; storage: TetrisStorage };

/** Gives a game the height that it fills. `parameters.frame` sets another size. */
export const withFrame: Decorator = (Story, { parameters }) =>
  parameters.frame === false ? (
    <Story />
  ) : (
    <div className="story-frame" style={parameters.frame}>
      <Story />
    </div>
  );

/** Plays the host: it keeps a storage, logs callbacks, and starts again for new settings. */
const withHost: Decorator<TetrisProps> = (Story, { args, unmappedArgs, parameters }) => {
  const [, updateArgs] = useArgs();
  const [storage] = useState<TetrisStorage>(parameters.createStorage ?? memoryStorage);
  const host: TetrisProps = {
    storage,
    onStart(game) {
      Object.assign(latest, { game, storage });
      actions.onStart({ rules: game.settings.rules.id, seed: game.settings.seed });
    },
    onLineClear: actions.onLineClear,
    onGameOver: ({ game: _, getReplay: __, ...summary }) => actions.onGameOver(summary),
    onEvent: actions.onEvent,
    onModeChange: actions.onModeChange,
    onSoundChange: actions.onSoundChange,
    onSettingsChange: actions.onSettingsChange,
    onFailure: actions.onFailure,
    onPausedChange(paused) {
      actions.onPausedChange(paused);
      if (args.paused !== undefined) updateArgs({ paused });
    },
  };
  const settings = JSON.stringify(READ_AT_START.map((name) => unmappedArgs[name]));
  return <Story key={settings} args={{ ...usableArgs(args), ...host }} />;
};

/**
 * What the stories of `<Tetris>` and `<TetrisRoot>` share. It has no `parameters`, because
 * Storybook overwrites those of a spread when it adds a page's description.
 */
export const gameMeta = {
  args: DEFAULT_ARGS,
  argTypes: gameArgTypes,
  decorators: [withHost, withFrame],
} satisfies Meta<TetrisProps>;
