import { Tetris, TetrisVersus, useTetrisMenu } from '@minofall/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { FieldsProps } from '../settings/field-props';
import { propsOf } from '../settings/game-props';
import { isWatching, type Settings } from '../settings/settings';

/** The panel sets the pace and the patterns, so the player's own must not override it. */
const OPEN_SETTINGS = { pace: false, patterns: false };

/** On a phone the bot's game is pinned in a low box, where the well needs all the room. */
const WATCHING = { touchButtons: false };

/** Changes when the settings describe another game. Its looks change in mid-fall. */
function describe({ theme, language, patterns, ...game }: Settings): string {
  return JSON.stringify(game);
}

/** Reports what the player changes inside the game. Each choice there has the name of a setting. */
function FollowChoices({ onChange }: Pick<FieldsProps, 'onChange'>): null {
  const { choices } = useTetrisMenu();
  const seen = useRef(choices);
  useEffect(() => {
    const changed = choices.filter(({ value }, index) => value !== seen.current[index]?.value);
    seen.current = choices;
    if (changed.length)
      onChange(Object.fromEntries(changed.map(({ name, value }) => [name, value])));
  });
  return null;
}

/** A change from outside starts the game again. One made inside it leaves it, and its focus, alone. */
export function PlaygroundGame({ settings, onChange }: FieldsProps): ReactNode {
  const [shown, setShown] = useState({ game: describe(settings), key: 0 });
  if (shown.game !== describe(settings)) setShown({ game: describe(settings), key: shown.key + 1 });

  function adopt(changes: Partial<Settings>): void {
    setShown({ ...shown, game: describe({ ...settings, ...changes }) });
    onChange(changes);
  }

  const Game = settings.opponent === 'none' ? Tetris : TetrisVersus;
  return (
    <Game
      key={shown.key}
      {...propsOf(settings)}
      settings={OPEN_SETTINGS}
      defaultSettings={isWatching(settings) ? WATCHING : undefined}
    >
      <FollowChoices onChange={adopt} />
    </Game>
  );
}
