import { type ReactNode, useId } from 'react';
import { BoardPicture } from '../puzzles/BoardPicture';

/** The name of each mark that can be painted, in the order of the palette. */
export const BRUSHES: ReadonlyMap<string, string> = new Map([
  ['#', 'Grey'],
  ['1', 'Yellow'],
  ['2', 'Violet'],
  ['3', 'Teal'],
  ['4', 'Pink'],
  ['5', 'Blue'],
  ['6', 'Green'],
  ['7', 'Orange'],
  ['o', 'Outline'],
]);

interface PaletteProps {
  readonly brush: string;
  onChange(brush: string): void;
}

export function Palette({ brush, onChange }: PaletteProps): ReactNode {
  const group = useId();
  return (
    <div className="palette" role="radiogroup" aria-label="Brush">
      {[...BRUSHES].map(([mark, name]) => (
        <label key={mark} className="option" title={name}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            checked={mark === brush}
            onChange={() => onChange(mark)}
          />
          <BoardPicture className="drawing" board={[mark]} columns={1} rows={1} />
        </label>
      ))}
    </div>
  );
}
