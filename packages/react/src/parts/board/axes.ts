import type { Cell, FallingPiece, RuleSet } from '@minofall/engine';

/** The cells that a piece turns on. One with a single picture has none, whatever that marks. */
export function turningAxes({ name, axes }: FallingPiece, { pieces }: RuleSet): readonly Cell[] {
  const [first, second] = pieces.find((kind) => kind.name === name)?.shapes ?? [];
  return first === second ? [] : axes;
}
