import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { LOGO } from '../art/pictures';
import { hrefOf, type Route } from '../links/route';

const LINKS = [
  ['play', 'Play'],
  ['playground', 'Playground'],
  ['lab', 'Lab'],
  ['replay', 'Replay'],
  ['scores', 'Scores'],
] as const;

export function Header({ page }: { readonly page: Route['page'] }): ReactNode {
  return (
    <header className="header">
      <a className="brand" href={hrefOf('')} aria-label="Minofall">
        <Mosaic className="logo" rows={LOGO} />
        <span>Minofall</span>
      </a>
      <nav aria-label="Site">
        {LINKS.map(([path, name]) => (
          <a key={path} href={hrefOf(path)} aria-current={path === page ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
    </header>
  );
}
