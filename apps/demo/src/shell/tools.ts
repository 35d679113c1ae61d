import { hrefOf, STORYBOOK_HREF } from '../links/route';

/** The pages for developers. */
export const TOOLS = [
  { href: hrefOf('install'), name: 'Install', text: 'Two commands, and one tag.' },
  { href: hrefOf('playground'), name: 'Playground', text: 'Change the game, and copy its JSX.' },
  { href: STORYBOOK_HREF, name: 'Storybook', text: 'Every prop, with code to copy.' },
  { href: hrefOf('lab'), name: 'Rotation lab', text: 'See why a turn ends where it does.' },
  { href: hrefOf('replay'), name: 'Replay player', text: 'A whole game fits in a link.' },
] as const;
