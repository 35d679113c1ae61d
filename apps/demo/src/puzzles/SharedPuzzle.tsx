import type { ReactNode } from 'react';
import { GAMES } from '../games';
import { absoluteLink } from '../links/navigation';
import { hrefOf } from '../links/route';
import { GamePage } from '../play/GamePage';
import { Icon } from '../shell/Icon';
import { Menu } from '../shell/Menu';
import { CopyButton } from '../ui/CopyButton';
import { PuzzlePlayer } from './PuzzlePlayer';
import type { Puzzle } from './puzzle';
import { puzzleHref } from './puzzle-code';
import type { Reward } from './SolvedCard';
import type { Step } from './solution';
import { isVisible } from './title';

interface SharedPuzzleProps {
  readonly puzzle: Puzzle;
  readonly solution?: readonly Step[] | undefined;
  /** Where it leads once it is solved. By default, to the editor. */
  readonly next?: Reward['next'];
  readonly notes: readonly string[];
  readonly children: ReactNode;
}

/** The page of a puzzle that came from a link or a fumen. */
export function SharedPuzzle(props: SharedPuzzleProps): ReactNode {
  const { puzzle, solution, notes, children } = props;
  const title = isVisible(puzzle.title)
    ? puzzle.title.trim()
    : `${GAMES[puzzle.rules].title} puzzle`;
  const href = puzzleHref('puzzle', puzzle);
  const editHref = puzzleHref('editor', puzzle);
  const next = props.next ?? { name: 'Open in the editor', href: editHref };
  const face = (
    <>
      <span>Share</span>
      <Icon name="open" />
    </>
  );
  const menu = (
    <Menu className="puzzle-menu" label="Share or edit" face={face}>
      <div className="actions">
        <CopyButton text={absoluteLink(href)}>Copy puzzle link</CopyButton>
        <a className="button" href={editHref}>
          Edit the puzzle
        </a>
        <a className="button" href={hrefOf('puzzle')}>
          Open another
        </a>
      </div>
    </Menu>
  );
  return (
    <GamePage title={title} bar={menu} notes={notes}>
      <PuzzlePlayer
        key={href}
        puzzle={puzzle}
        solution={solution}
        reward={{ heading: 'Solved!', next }}
      >
        <b className="puzzle-title" aria-hidden="true">
          {title}
        </b>
        {children}
      </PuzzlePlayer>
    </GamePage>
  );
}
