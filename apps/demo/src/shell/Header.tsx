import { type ReactNode, useId, useRef } from 'react';
import { Mosaic } from '../art/Mosaic';
import { LOGO } from '../art/pictures';
import { hrefOf, type Route, STORYBOOK_HREF } from '../links/route';

type Page = Route['page'];

const MAIN_LINKS = [
  ['play', 'Play'],
  ['versus', 'Versus'],
  ['online', 'Online'],
  ['daily', 'Daily'],
  ['learn', 'Learn'],
] as const;

/** A narrow screen has these in a menu. */
const MORE_LINKS = [
  ['scores', 'Scores'],
  ['editor', 'Editor'],
  ['playground', 'Playground'],
  ['lab', 'Lab'],
  ['replay', 'Replay'],
] as const;

export function Header({ page }: { readonly page: Page }): ReactNode {
  const menuId = useId();
  const menu = useRef<HTMLDivElement>(null);
  const section = page === 'lesson' ? 'learn' : page;
  const linkTo = ([path, name]: readonly [Page, string]) => (
    <a
      key={path}
      href={hrefOf(path)}
      aria-current={path === section ? 'page' : undefined}
      onClick={() => menu.current?.hidePopover()}
    >
      {name}
    </a>
  );
  return (
    <header className="header">
      <a className="brand" href={hrefOf('')} aria-label="Minofall">
        <Mosaic className="logo" rows={LOGO} />
        <span>Minofall</span>
      </a>
      <nav aria-label="Site">
        {MAIN_LINKS.map(linkTo)}
        <button type="button" popoverTarget={menuId}>
          More
        </button>
        <div ref={menu} id={menuId} popover="auto">
          {MORE_LINKS.map(linkTo)}
          <a href={STORYBOOK_HREF}>Storybook</a>
        </div>
      </nav>
    </header>
  );
}
