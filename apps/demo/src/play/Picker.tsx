import type { ReactNode } from 'react';
import { GamePicture } from '../art/GamePicture';
import { GAMES, type GameId } from '../games';
import { Icon } from '../shell/Icon';
import { Menu } from '../shell/Menu';

interface Option {
  readonly title: string;
  readonly text: string;
  readonly picture?: ReactNode;
}

interface PickerProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly current: Value;
  optionOf(value: Value): Option;
  hrefOf(value: Value): string;
}

export function gameOption(game: GameId): Option {
  const { title, tagline } = GAMES[game];
  return { title, text: tagline, picture: <GamePicture game={game} /> };
}

/** A button of a game's bar that names the current page, and opens the list of its siblings. */
export function Picker<Value extends string>(props: PickerProps<Value>): ReactNode {
  const { label, values, current, optionOf, hrefOf } = props;
  const shown = optionOf(current);
  const face = (
    <>
      {shown.picture}
      <span>{shown.title}</span>
      <Icon name="open" />
    </>
  );
  return (
    <Menu className="picker" label={`${label}: ${shown.title}`} face={face}>
      <nav aria-label={label}>
        {values.map((value) => {
          const { title, text, picture } = optionOf(value);
          return (
            <a
              key={value}
              href={hrefOf(value)}
              aria-current={value === current ? 'page' : undefined}
            >
              {picture}
              <b>{title}</b> <span>{text}</span>
            </a>
          );
        })}
      </nav>
    </Menu>
  );
}
