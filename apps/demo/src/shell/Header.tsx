import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { LOGO } from '../art/pictures';
import { useRoute } from '../links/navigation';
import { hrefOf } from '../links/route';
import { SiteMenu } from './SiteMenu';

const LINKS = [
  ['play', 'Play'],
  ['versus', 'Versus'],
  ['daily', 'Daily'],
  ['learn', 'Learn'],
] as const;

interface HeaderProps {
  /** Goes after the brand. */
  readonly children?: ReactNode;
  /** Goes before the menu. */
  readonly button?: ReactNode;
}

export function Header({ children, button }: HeaderProps): ReactNode {
  const { page } = useRoute();
  const section = page === 'lesson' ? 'learn' : page;
  return (
    <header className="header">
      <a className="brand" href={hrefOf('')} aria-label="Minofall">
        <Mosaic className="logo" rows={LOGO} />
        <span>Minofall</span>
      </a>
      <div className="header-middle">{children}</div>
      <nav className="header-links" aria-label="Site">
        {LINKS.map(([path, name]) => (
          <a key={path} href={hrefOf(path)} aria-current={path === section ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {button}
      <SiteMenu />
    </header>
  );
}
