import type { TetrisHandle } from '@minofall/react';
import { type ReactNode, type RefObject, type SyntheticEvent, useState } from 'react';
import { Header } from '../shell/Header';
import { LinkNotes } from '../ui/LinkNotes';
import { FullScreenButton } from './FullScreenButton';

interface GamePageProps {
  /** The page's h1, and the tab's title. Where a `<Picker>` names the game, the h1 is only spoken. */
  readonly title: string;
  /** The game's `ref`. A menu of the bar, or a change to full screen, pauses that game. */
  readonly handle?: RefObject<TetrisHandle | null>;
  /** Follows the title: up to two `<Picker>`s or `<Menu>`s, or a few words. */
  readonly bar?: ReactNode;
  /** What was wrong with the link that opened the page. */
  readonly notes?: readonly string[];
  /** The game, in the theme of the page, or a message in its place. */
  readonly children: ReactNode;
}

/**
 * A page that is its game. The game fills the window but for one slim bar, which takes the place
 * of the site's header and footer, and runs down the side of a phone that is held sideways. The
 * page never scrolls, and the game's box never changes. Other text goes in the game's `tips` and
 * `resultActions`, or in a `<Menu>`. Keep links out of the bar of a game, where a stray tap could
 * hit one.
 */
export function GamePage({ title, handle, bar, notes = [], children }: GamePageProps): ReactNode {
  const [dismissed, setDismissed] = useState('');

  /** A click on nothing, such as the one that closes a menu, gives the keys back to the game. */
  function focusGame({ target, currentTarget }: SyntheticEvent): void {
    if ((target as Element).closest('a, .menu, [data-minofall]')) return;
    // In a replay or a match, "Try from here" has a root of its own, which the ref does not reach.
    (currentTarget.querySelector<HTMLElement>('[data-retry]') ?? handle?.current)?.focus();
  }

  /** Where a browser closes a menu before the tap's click, that click would land in the game. */
  function closeMenu(event: SyntheticEvent): void {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>('.menu > :popover-open')?.hidePopover();
    focusGame(event);
  }

  return (
    <div className="game-page" onClickCapture={focusGame} onTouchEnd={closeMenu}>
      <title>{`${title} · Minofall`}</title>
      {/* Safari gives a button no focus, so the game would play on under an open menu. */}
      <div className="game-bar" onClickCapture={() => handle?.current?.pause()}>
        <Header button={<FullScreenButton handle={handle} />}>
          <h1>{title}</h1>
          {bar}
        </Header>
      </div>
      <div className="game-box">
        {children}
        {notes.join() !== dismissed && notes.length > 0 && (
          <div className="game-notes">
            <LinkNotes notes={notes} />
            <button type="button" className="button" onClick={() => setDismissed(notes.join())}>
              Dismiss
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
