import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { GAME_PICTURES, LOGO, WAY_PICTURES } from '../art/pictures';
import { hrefOf, STORYBOOK_HREF } from '../links/route';
import { ThemeField } from '../settings/ThemeField';
import { Icon } from './Icon';
import { Menu } from './Menu';
import { chooseTheme, useChosenTheme, useTheme } from './theme';

const PLACES = [
  ['', 'Home', LOGO],
  ['play', 'Play', GAME_PICTURES.classic],
  ['versus', 'Versus', WAY_PICTURES.versus],
  ['online', 'Online', WAY_PICTURES.online],
  ['daily', 'Daily', WAY_PICTURES.daily],
  ['learn', 'Learn', WAY_PICTURES.learn],
  ['editor', 'Editor', WAY_PICTURES.editor],
  ['scores', 'Scores', WAY_PICTURES.scores],
] as const;

/** Leads to every page, and holds the choice of theme. */
export function SiteMenu(): ReactNode {
  const theme = useTheme();
  const isChosen = !!useChosenTheme();
  return (
    <Menu label="Site menu" face={<Icon name="menu" />} className="site-menu">
      <nav className="places" aria-label="For players">
        {PLACES.map(([path, name, picture]) => (
          <a key={path} href={hrefOf(path)}>
            <Mosaic className="thumbnail" rows={picture} />
            {name}
          </a>
        ))}
      </nav>
      <div className="site-theme">
        <ThemeField value={theme} onChange={chooseTheme} />
        <button
          type="button"
          className="button quiet"
          aria-disabled={!isChosen}
          onClick={() => chooseTheme(undefined)}
        >
          Give each game its own theme
        </button>
      </div>
      <nav className="field" aria-label="For developers">
        <span>For developers</span>
        <div className="tools">
          <a href={hrefOf('install')}>Install</a>
          <a href={hrefOf('playground')}>Playground</a>
          <a href={STORYBOOK_HREF}>Storybook</a>
          <a href={hrefOf('lab')}>Rotation lab</a>
          <a href={hrefOf('replay')}>Replay player</a>
        </div>
      </nav>
    </Menu>
  );
}
