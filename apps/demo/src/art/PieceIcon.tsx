import type { Piece, Shape } from '@minofall/engine';
import type { ReactNode } from 'react';
import { PALETTE_SIZE, Polyomino } from './Polyomino';

const ICON = { width: 5, height: 3 };

/** The colour that a game with this set of pieces gives to one of them. */
export function colorOf(piece: Piece, pieces: readonly Piece[]): number {
  return (pieces.indexOf(piece) % PALETTE_SIZE) + 1;
}

function middleOf(values: readonly number[]): number {
  return (Math.min(...values) + Math.max(...values) + 1) / 2;
}

interface PieceIconProps {
  readonly piece: Piece;
  readonly color: number;
}

/** A piece as it enters, in the middle of a box that fits any of them. */
export function PieceIcon({ piece, color }: PieceIconProps): ReactNode {
  const { cells, axes } = piece.shapes[0] as Shape;
  const left = middleOf(cells.map(({ x }) => x)) - ICON.width / 2;
  const top = middleOf(cells.map(({ y }) => y)) - ICON.height / 2;
  return (
    <svg viewBox={`${left} ${top} ${ICON.width} ${ICON.height}`} aria-hidden="true">
      <Polyomino cells={cells} axes={axes} color={color} />
    </svg>
  );
}
