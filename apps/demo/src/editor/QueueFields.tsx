import { type ReactNode, useRef } from 'react';
import { NamedPiece } from '../puzzles/NamedPiece';
import { MAX_PIECES, type Puzzle, rulesOf } from '../puzzles/puzzle';

interface QueueFieldsProps {
  readonly puzzle: Puzzle;
  onChange(queue: readonly string[]): void;
}

/** The pieces of a puzzle in their order, over the pieces that can be added. */
export function QueueFields({ puzzle, onChange }: QueueFieldsProps): ReactNode {
  const { queue } = puzzle;
  const rules = rulesOf(puzzle.rules);
  const isFull = queue.length >= MAX_PIECES;
  const list = useRef<HTMLOListElement>(null);

  function remove(place: number): void {
    // Buttons are keyed by place, so React always removes the last. It must pass the focus on first.
    if (place === queue.length - 1) {
      const before = list.current?.querySelectorAll('button')[place - 1];
      (before ?? list.current)?.focus();
    }
    onChange(queue.filter((_, other) => other !== place));
  }

  return (
    <>
      <fieldset className="field piece-buttons">
        <legend>{isFull ? `${MAX_PIECES} pieces is the most` : 'Add a piece'}</legend>
        <div>
          {rules.pieces.map(({ name }) => (
            <button
              key={name}
              type="button"
              title={name}
              aria-label={`Add ${name}`}
              aria-disabled={isFull}
              onClick={() => isFull || onChange([...queue, name])}
            >
              <NamedPiece name={name} rules={rules} />
            </button>
          ))}
        </div>
      </fieldset>
      <div className="field piece-buttons">
        <span>Order of play{queue.length > 0 && ' · press one to remove it'}</span>
        <ol ref={list} tabIndex={-1} aria-label="Order of play">
          {[...queue.entries()].map(([place, name]) => (
            <li key={place}>
              <button
                type="button"
                aria-label={`Remove ${name}, piece ${place + 1}`}
                onClick={() => remove(place)}
              >
                <NamedPiece name={name} rules={rules} />
              </button>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
