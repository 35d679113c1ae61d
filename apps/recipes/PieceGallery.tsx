import { classicRules, createGame, type Game } from '@minofall/engine';
import { TetrisBoard, type TetrisProps, TetrisRoot } from '@minofall/react';
import { type CSSProperties, type ReactNode, useMemo } from 'react';

const rules = classicRules({ pieces: 'hard', width: 7, height: 7 });

const GRID: CSSProperties = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(112px, 1fr))',
  gap: 12,
  textAlign: 'center',
};

/** A game that stands still, with one piece in the middle of its well. */
function pose(name: string, turns: number): Game {
  const game = createGame({ rules, queue: [name], gravity: false, seed: 0 });
  const axisRow = game.getState().piece?.axes[0]?.y ?? 0;
  for (let row = axisRow; row < 3; row++) game.dispatch('softDrop');
  for (let turn = 0; turn < turns; turn++) game.dispatch('rotateCw');
  return game;
}

interface PieceGalleryProps extends Pick<TetrisProps, 'theme' | 'patterns'> {
  /** Clockwise turns from the way a piece enters. */
  turns?: number;
}

export function PieceGallery({ turns = 0, ...looks }: PieceGalleryProps): ReactNode {
  const poses = useMemo(
    () => rules.pieces.map(({ name }) => ({ name, game: pose(name, turns) })),
    [turns],
  );
  return (
    <div style={GRID}>
      {poses.map(({ name, game }, index) => (
        <figure key={name} aria-label={name} style={{ margin: 0 }}>
          {/* The first root's styles serve them all. */}
          <TetrisRoot game={game} unstyled={index > 0} highScores={false} inert {...looks}>
            <TetrisBoard width="100%" />
          </TetrisRoot>
          <figcaption>{name}</figcaption>
        </figure>
      ))}
    </div>
  );
}
