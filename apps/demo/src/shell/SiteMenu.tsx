import type { ReactNode } from 'react';
import { GAME_PICTURES, LOGO, WAY_PICTURES } from '../art/pictures';
import { ThemeField } from '../settings/ThemeField';
import { Switch } from '../ui/fields';
import { TRADEMARK } from './Footer';
import { Icon } from './Icon';
import { Menu } from './Menu';
import { Places } from './Places';
import { useSound } from './sound';
import { chooseTheme, useChosenTheme, useTheme } from './theme';
import { TOOLS } from './tools';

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

/** Leads to every page, and holds the choices of theme and sound. */
export function SiteMenu(): ReactNode {
  const theme = useTheme();
  const isChosen = !!useChosenTheme();
  const { sound, onSoundChange } = useSound();
  return (
    <Menu label="Site menu" face={<Icon name="menu" />} className="site-menu">
      <Places label="For players" places={PLACES} />
      <div className="site-choices">
        <Switch label="Sound" value={!!sound} onChange={onSoundChange} />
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
          {TOOLS.map(({ href, name }) => (
            <a key={name} href={href}>
              {name}
            </a>
          ))}
        </div>
      </nav>
      <p>{TRADEMARK}</p>
    </Menu>
  );
}
