import { Tetris, type TetrisTheme } from '@minofall/react';
import type { Meta } from '@storybook/react-vite';
import { type GameStory, gameMeta } from '../../../../../.storybook/support/game-meta';
import { Boss, GameOver, HighScores, NameEntry, Pause, Start } from './screens.stories';

// Not in the sidebar: these put each screen through the accessibility check in the other themes.
export default {
  ...gameMeta,
  title: 'Games/Screens in each theme',
  component: Tetris,
  tags: ['!dev', '!autodocs'],
} satisfies Meta<typeof Tetris>;

function inTheme(theme: TetrisTheme, story: GameStory): GameStory {
  return { ...story, args: { ...story.args, theme } };
}

export const DarkStart = inTheme('dark', Start);
export const DarkPause = inTheme('dark', Pause);
export const DarkGameOver = inTheme('dark', GameOver);
export const DarkNameEntry = inTheme('dark', NameEntry);
export const DarkHighScores = inTheme('dark', HighScores);
export const DarkBoss = inTheme('dark', Boss);
export const TerminalStart = inTheme('terminal', Start);
export const TerminalPause = inTheme('terminal', Pause);
export const TerminalGameOver = inTheme('terminal', GameOver);
export const TerminalNameEntry = inTheme('terminal', NameEntry);
export const TerminalHighScores = inTheme('terminal', HighScores);
export const TerminalBoss = inTheme('terminal', Boss);
