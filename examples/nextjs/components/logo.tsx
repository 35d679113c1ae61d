import type { ReactNode } from 'react';

/** A coffee bean on a tile of 20 by 20 units. In the game, `currentColor` is the piece's colour. */
export function Logo(): ReactNode {
  return (
    <>
      <rect x="0.5" y="0.5" width="19" height="19" rx="5" fill="currentColor" />
      <g transform="rotate(35 10 10)">
        <ellipse cx="10" cy="10" rx="4.5" ry="6.5" fill="#fff" />
        <path d="M10 3c-3 5 3 9 0 14" fill="none" stroke="currentColor" strokeWidth="1.2" />
      </g>
    </>
  );
}
