import type { RuleSet } from '@minofall/engine';
import type { ReactNode } from 'react';
import { colorOf, PieceIcon } from '../art/PieceIcon';

interface NamedPieceProps {
  readonly name: string;
  readonly rules: RuleSet;
}

/** A piece of a rule set, with its name for a screen reader. */
export function NamedPiece({ name, rules }: NamedPieceProps): ReactNode {
  const piece = rules.pieces.find((other) => other.name === name);
  if (!piece) return null;
  return (
    <>
      <PieceIcon piece={piece} color={colorOf(piece, rules.pieces)} />
      <span className="spoken">{name}</span>
    </>
  );
}
